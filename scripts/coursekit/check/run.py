"""The whole run: execute what the pages show, then account for every number."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from coursekit.check.accounts import settle
from coursekit.check.listings import Listing, failed_sessions, find_listings, stale, synced_text
from coursekit.check.printed import read_numbers
from coursekit.execute import variables
from coursekit.execute.jobs import Running
from coursekit.execute.notebooks import notebook_job
from coursekit.source.document import Document, read_documents
from coursekit.source.faults import Fault
from coursekit.source.project import Project


@dataclass(frozen=True)
class Outcome:
    faults: list[Fault]
    numbers: int


class Run:
    def __init__(self, project: Project, quantities: Mapping[str, Any]) -> None:
        self.project = project
        self.documents, self.faults = read_documents(project.docs)
        self.listings: dict[Path, list[Listing]] = {}
        for document in self.documents:
            self.listings[document.path], faults = find_listings(document, project)
            self.faults += faults
        notebooks = {doc.path: notebook_job(doc, project.data) for doc in self.documents if doc.cells}
        programs = [listing.job for listings in self.listings.values() for listing in listings]
        finished = Running([*notebooks.values(), *programs], project.cache).wait()
        self.folders = finished.folders
        self.faults += finished.faults
        self.variables = {job: variables.load(folder / "variables.json") for job, folder in self.folders.items()}
        self.notebooks = {path: self.variables.get(job, {}) for path, job in notebooks.items()}
        by_name = {path.stem.replace("-", "_"): values for path, values in self.notebooks.items()}
        snippets = {
            listing.fence.title.removesuffix(".py"): self.variables.get(listing.job, {})
            for listings in self.listings.values()
            for listing in listings
            if listing.fence.title.endswith(".py")
        }
        self.names = {**quantities, "notebook": by_name, "snippet": snippets}

    def check_document(self, document: Document) -> Outcome:
        listings, _ = find_listings(document, self.project)

        def names_at(offset: int) -> Mapping[str, Any]:
            above = [self.variables.get(listing.job, {}) for listing in listings if listing.end < offset]
            return ChainMap({"ran": above[-1] if above else self.notebooks.get(document.path, {})}, self.names)

        numbers, faults = read_numbers(document, {listing.output for listing in listings if listing.output})
        faults += settle(document, numbers, names_at)
        faults += failed_sessions(document)
        faults += [fault for listing in listings for fault in stale(document, listing, self.folders)]
        return Outcome(faults, len(numbers))

    def check(self) -> Outcome:
        if self.faults:  # the numbers that come from a broken program would all fail too, and bury the cause
            return Outcome(self.faults, 0)
        outcomes = [self.check_document(document) for document in self.documents]
        faults = [fault for outcome in outcomes for fault in outcome.faults] + self.unshown_snippets()
        return Outcome(faults, sum(outcome.numbers for outcome in outcomes))

    def unshown_snippets(self) -> list[Fault]:
        shown = {listing.fence.title for listings in self.listings.values() for listing in listings}
        advice = 'Add an empty block to a page, starting ```python title="{}", then run `make sync`.'
        return [
            Fault(path, 1, "no page shows this snippet, so nothing runs it", advice.format(path.name))
            for path in self.project.snippets.glob("*.py")
            if path.name not in shown
        ]

    def sync(self) -> list[Document]:
        """Writes snippets and their output into the pages, and says which changed. Prose is never rewritten."""
        changed = []
        for document in self.documents:
            text = synced_text(document, self.listings[document.path], self.folders)
            if text != document.text and not document.cells:
                document.path.write_text(text, "utf-8", newline="\n")
                changed.append(document)
        return changed
