"""Builds every page's HTML and every generated file. A site generator only has to wrap them in its theme."""

import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from regression_guide.measurements import measurements

from coursekit.check.formulas import tex_faults
from coursekit.check.listings import Listing, find_listings, synced_text
from coursekit.execute.data_script import data_script
from coursekit.execute.jobs import Running
from coursekit.execute.notebooks import notebook_files, notebook_job
from coursekit.memory import Memory
from coursekit.pages import code, formulas, glossary, includes, notebook, pictures, search, tables
from coursekit.pages.convert import Converted, Converter
from coursekit.pages.download import as_ipynb
from coursekit.pages.snippet_index import snippet_index
from coursekit.pages.styles import Stylesheet, style_sources
from coursekit.products import Products, site_jobs
from coursekit.ship import bundle
from coursekit.source import links
from coursekit.source.document import Document
from coursekit.source.faults import Fault
from coursekit.source.project import Project

GLOSSARY = "guide/words.md"


@dataclass(frozen=True)
class Settings:
    addresses: Mapping[str, str]  # of every file under docs/, by its path there; pages in reading order
    extensions: list[str]
    extension_settings: dict[str, dict[str, Any]]
    site_url: str = ""


@dataclass(frozen=True)
class Page:
    html: str
    headings: list[Any]


@dataclass
class Built:
    pages: dict[str, Page] = field(default_factory=dict)
    files: dict[str, Path | bytes] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    stylesheet: Stylesheet = field(init=False)  # to inline once the theme has wrapped a page


def generated_markdown(
    products: Products, documents: Mapping[str, Document], project: Project
) -> dict[str, Callable[[], str]]:
    """What fills each `<!-- generated: NAME -->`."""
    return {
        **products.markdown,
        "measurements": partial(measurements, project),
        "snippet-index": partial(snippet_index, documents, project),
    }


class Build:
    def __init__(self, project: Project, documents: list[Document], settings: Settings, memory: Memory) -> None:
        self.project, self.settings, self.memory, self.typesetter = project, settings, memory, memory.typesetter
        by_page = {document.path.relative_to(project.docs).as_posix(): document for document in documents}
        self.documents = {page: by_page[page] for page in settings.addresses if page in by_page}
        self.converter = Converter(self.typesetter, settings.extensions, settings.extension_settings)
        self.built = Built()

    def run(self) -> Built:
        self.memory.next_build()
        notebooks = {page: notebook_job(doc, self.project.data) for page, doc in self.documents.items() if doc.cells}
        unsynced = {page: self.unsynced(document) for page, document in self.documents.items()}
        jobs = [*notebooks.values(), *(listing.job for listings in unsynced.values() for listing in listings)]
        running = Running([*jobs, *site_jobs(self.documents.values(), self.project)], self.project.cache)
        for document in self.documents.values():  # while the jobs run
            self.built.faults += self.tex_faults(document)
            if not document.cells and not includes.has_any(document):
                self.convert(document.text)
        self.built.stylesheet = self.memory.get(css := style_sources(), partial(Stylesheet, *css))
        finished = running.wait()
        products = Products(finished.folders.values())
        self.built.faults += finished.faults
        self.built.files |= products.files
        self.built.files |= {f"snippets/{path.name}": path for path in self.project.snippets.glob("*.py")}

        generated = generated_markdown(products, self.documents, self.project)
        converted = {}
        # What a failed job should have made is missing. Its own fault says why, and others would bury that.
        for page, document in self.documents.items():
            if document.cells:
                text = self.notebook_text(page, finished.folders.get(notebooks[page]))
            else:
                text = synced_text(document, [] if finished.faults else unsynced[page], finished.folders)
            text, faults = includes.expand(text, page, self.documents, generated)
            self.built.faults += [] if finished.faults else faults
            if includes.has_any(document) and not self.built.faults:  # generated text can have slips too
                self.built.faults += self.tex_faults(Document(document.path, text))
            converted[page] = self.convert(text)
        self.finish(converted, products, check_links=not finished.faults)
        return self.built

    def unsynced(self, document: Document) -> list[Listing]:
        """Snippets edited since `make sync`. They are run now, so that a preview shows them as they are."""
        listings, faults = find_listings(document, self.project)
        self.built.faults += faults
        return [listing for listing in listings if listing.fence.content != listing.code]

    def tex_faults(self, document: Document) -> list[Fault]:
        return self.memory.get((document.path, document.text), lambda: list(tex_faults(document, self.typesetter)))

    def convert(self, text: str) -> Converted:
        key = text, repr((self.settings.extensions, self.settings.extension_settings))
        return self.memory.get(key, partial(self.converter.convert, text))

    def notebook_text(self, page: str, folder: Path | None) -> str:
        document = self.documents[page]
        text, plots, faults = self.memory.get((document, folder), partial(notebook.as_markdown, document, folder))
        self.built.faults += faults
        self.built.files |= {posixpath.join(posixpath.dirname(page), name): plot for name, plot in plots.items()}

        def public_address(link: str) -> str:
            path, query, anchor = links.split(link, page)
            address = links.joined(self.settings.addresses.get(path, path), query, anchor)
            return self.settings.site_url and urljoin(self.settings.site_url, address)

        ipynb = as_ipynb(document, notebook_files(document, self.project.data), public_address)
        self.built.files[page.removesuffix(".py") + ".ipynb"] = ipynb
        return text

    def read(self, page: str, link: str) -> bytes | None:
        path = links.split(link, page)[0]
        source = self.built.files.get(path) or (self.project.docs / path if path in self.settings.addresses else None)
        return source.read_bytes() if isinstance(source, Path) else source

    def finish(self, converted: dict[str, Converted], products: Products, check_links: bool) -> None:
        addresses = {name: name for name in self.built.files} | dict(self.settings.addresses)
        anchors = {page: result.anchors for page, result in converted.items()}
        terms = glossary.read_glossary(self.documents[GLOSSARY], self.typesetter) if GLOSSARY in converted else ()
        entries = []
        for page, result in converted.items():
            document = self.documents[page]
            if check_links:
                self.built.faults += links.link_faults(document, page, addresses, anchors)
            explained = terms if page != GLOSSARY and not page.startswith("contributing/") else ()
            html = tables.with_tables(result.html)
            html = self.memory.get((html, explained), partial(glossary.with_tooltips, html, explained))
            html = code.with_buttons(html, page, self.project)
            html = pictures.with_figures(html, partial(self.read, page), products.live)
            html = formulas.fill(links.with_addresses(html, page, addresses), result.formulas)
            self.built.pages[page] = Page(bundle.with_scripts_inline(html, self.built.files), result.headings)
            keywords = ", ".join(value for _, value in document.comments("keywords"))
            entry = (addresses[page], result.html, keywords)
            entries.append(self.memory.get(entry, partial(search.page_entry, *entry)))
        name, script = data_script("search-index", entries)
        self.built.files[name] = script
