"""Python fences on a page: each is a whole program, with its real output in the fence below."""

import doctest
import shlex
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from coursekit.execute.jobs import Job
from coursekit.execute.programs import program_job
from coursekit.source.document import Document, Part, read_text
from coursekit.source.faults import Fault
from coursekit.source.project import Project

MAY_FAIL = "Wrong"  # the title of a program that shows a mistake, and so may raise or warn
SYNC = "Run `make sync`, read the diff, and commit it."


@dataclass(frozen=True)
class Listing:
    fence: Part
    output: Part | None
    code: str  # from snippets/, if the fence's title names a file
    job: Job

    def synced(self, printed: str) -> str:
        """Both fences as they should be."""
        lines = [line.rstrip() for line in printed.strip("\n").splitlines()]
        text = f"```{self.fence.info}\n{self.code}```"
        if lines:
            info = self.output.info if self.output else 'text title="Output"'
            text += "\n".join(["", "", f"```{info}", *lines, "```"])
        return textwrap.indent(text, self.fence.indent)

    @property
    def end(self) -> int:
        return (self.output or self.fence).end


def is_output(part: Part) -> bool:
    return part.language == "text" and (part.title == "Output" or part.title.startswith("python "))


def find_listings(document: Document, project: Project) -> tuple[list[Listing], list[Fault]]:
    listings, faults = [], []
    for fence, below in zip(document.parts, [*document.parts[1:], None], strict=False):
        if fence.language in ("py", "python3", "Python"):
            faults.append(document.fault(fence.start, "start a Python block with ```python, so that it is run"))
        if fence.language != "python":
            continue
        output = below if below and is_output(below) and not document.text[fence.end : below.start].strip() else None
        name, code, place = "program.py", fence.content, (document.path, document.line_at(fence.body_start))
        if fence.title.endswith(".py"):
            path = project.snippets / fence.title
            if not path.is_file():
                advice = "The title of a Python block names a file in snippets/. Correct the name, or add the file."
                faults.append(document.fault(fence.start, f"there is no snippet {fence.title}", advice))
                continue
            name, code, place = path.name, read_text(path).rstrip("\n") + "\n", (path, 1)
        arguments = shlex.split(output.title)[2:] if output else []
        job = program_job(code, [name, *arguments], fence.title == MAY_FAIL, project.data, place)
        listings.append(Listing(fence, output, code, job))
    return listings, faults


def printed_by(listing: Listing, folders: dict[Job, Path]) -> str:
    return (folders[listing.job] / "output.txt").read_text("utf-8")


def stale(document: Document, listing: Listing, folders: dict[Job, Path]) -> Iterator[Fault]:
    found = document.text[listing.fence.start : listing.end].splitlines()
    wanted = listing.synced(printed_by(listing, folders)).splitlines()
    if found != wanted:
        same = next((i for i, (a, b) in enumerate(zip(found, wanted, strict=False)) if a != b), 0)
        problem = "the output shown is not what this program prints"
        if listing.fence.content != listing.code:
            problem = f"this block differs from snippets/{listing.fence.title}"
        yield Fault(document.path, document.line_at(listing.fence.start) + same, problem, SYNC)


def synced_text(document: Document, listings: list[Listing], folders: dict[Job, Path]) -> str:
    text = document.text
    for listing in reversed(listings):
        text = text[: listing.fence.start] + listing.synced(printed_by(listing, folders)) + text[listing.end :]
    return text


def failed_sessions(document: Document) -> Iterator[Fault]:
    """A `>>>` block is an ordinary doctest."""
    for part in document.parts:
        if part.language == "pycon":
            said: list[str] = []
            test = doctest.DocTestParser().get_doctest(part.content, {}, "block", None, 0)
            if doctest.DocTestRunner(verbose=False).run(test, out=said.append).failed:
                yield document.fault(part.start, "this >>> block does not give the output shown", said[0].lstrip("*\n"))
