"""The guide as one A4 PDF, printed by Chromium from the built pages."""

import io
import re
import tempfile
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from coursekit.pages.styles import Stylesheet, style_sources
from coursekit.ship.chromium import chromium

from pypdf import PdfReader, PdfWriter  # isort: skip  (chromium explains a missing pdf extra first)

NAME = "linear-regression.pdf"
PRINTED = re.compile(r"$|guide/|reading/|slide-corrections/|practice/(formula-sheet|prompt)/|background/")
NODE_ID = re.compile(rb"\(node\d{8}\)")
LAZY = ' loading="lazy"'
BOOK = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Linear regression</title><style></style>
<style>@page {{ @bottom-center {{ content: counter(page); font: 9pt sans-serif }} }}</style></head>
<body dir="ltr"><main class="book md-typeset">{}</main></body></html>"""


@dataclass(frozen=True)
class Chapter:
    address: str
    html: str

    @property
    def name(self) -> str:
        return name_of(self.address)

    @property
    def title(self) -> str:
        return re.split(r"<title>| - |</title>", self.html)[1]


def name_of(address: str) -> str:
    return address.strip("/").replace("/", "-") or "home"


def chapters(site: Path) -> list[Chapter]:
    """In reading order, by following each page's link to the next."""
    found, address = [], ""
    while True:
        html = (site / address / "index.html").read_text("utf-8")
        found.append(Chapter(address, html))
        if not (onward := re.search(r'<a rel="next" href="([^"]*)"', html)):
            return [chapter for chapter in found if PRINTED.match(chapter.address)]
        address = urljoin(f"/{address}", onward[1]).removeprefix("/")


def section(chapter: Chapter, site: Path, printed: set[str]) -> str:
    def relink(link: re.Match[str]) -> str:
        target = urlsplit(urljoin(f"/{chapter.address}", unescape(link[1])))
        if target.scheme:
            return link[0]
        if target.path[1:] in printed:
            return f'<a href="#{name_of(target.path)}{f"--{target.fragment}" * bool(target.fragment)}"'
        public = re.search(r'<link rel="canonical" href="([^"]*)"', chapter.html)
        return f'<a href="{urljoin(public[1], link[1])}"' if public else "<a"

    html = re.split(r"<article[^>]*>|</article>", chapter.html)[1]
    html = re.sub(r'(?<!<path) (id|for|name)="', rf' \1="{chapter.name}--', html)
    html = re.sub(
        r'<a [^>]*?href="([^"]*)"', relink, re.sub(r'<a class="headerlink".*?</a>|<script.*?</script>', "", html)
    )
    html = re.sub(
        r' src="([^"]*)"', lambda image: f' src="{(site / chapter.address / image[1]).resolve().as_uri()}"', html
    )
    return f'<section id="{chapter.name}">{html.replace(LAZY, "")}</section>'


def contents(book: list[Chapter], pages: dict[str, int]) -> str:
    rows = "".join(f'<a href="#{c.name}"><span>{c.title}</span><span>{pages.get(c.name, "")}</span></a>' for c in book)
    return f'<section class="contents-page"><h1>Contents</h1>{rows}</section>'


def renumbered(pdf: bytes) -> bytes:
    """Chromium's ids for table headings differ from run to run. The new ones are as long, so no offset moves."""
    ids = {old: b"(node%08d)" % n for n, old in enumerate(sorted(set(NODE_ID.findall(pdf))))}
    return NODE_ID.sub(lambda found: ids[found[0]], pdf)


def write_pdf(site: Path) -> None:
    book = chapters(site)
    cover, *rest = (section(chapter, site, {chapter.address for chapter in book}) for chapter in book)
    pages: dict[str, int] = {}
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path, tab = Path(folder, "book.html"), browser.new_page()
        for _ in range(2):  # the first printing finds the page numbers for the contents
            path.write_text(
                Stylesheet(*style_sources()).inlined(BOOK.format("".join([cover, contents(book[1:], pages), *rest]))),
                "utf-8",
            )
            tab.goto(path.as_uri())
            pdf = tab.pdf(prefer_css_page_size=True, print_background=True, outline=True, tagged=True)
            printed = PdfReader(io.BytesIO(renumbered(pdf)))
            places = printed.named_destinations.items()
            pages = {
                name.removeprefix("/"): (printed.get_destination_page_number(place) or 0) + 1 for name, place in places
            }
    writer = PdfWriter(clone_from=printed)
    writer.metadata = {"/Title": "Linear regression"}  # and no date, so that builds are identical
    writer.write(site / NAME)
