"""The guide as one A4 PDF, printed by Chromium from the pages' own HTML."""

import io
import re
import tempfile
from collections.abc import Callable, Collection
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import urljoin

from coursekit.ship.chromium import chromium
from coursekit.source import links
from coursekit.source.tree import attribute, html_of, parse_html

from pypdf import PdfReader, PdfWriter  # isort: skip  (chromium explains a missing pdf extra first)

NODE_ID = re.compile(rb"\(node\d{8}\)")
BOOK = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{}</title><style></style>
<style>@page {{ @bottom-center {{ content: counter(page); font: 9pt sans-serif }} }}</style></head>
<body dir="ltr"><main class="book md-typeset">{}</main></body></html>"""


@dataclass(frozen=True)
class Chapter:
    address: str
    title: str  # as HTML
    html: str
    public_address: str = ""

    @property
    def name(self) -> str:
        return name_of(self.address)


def name_of(address: str, anchor: str = "") -> str:
    name = address.strip("/").replace("/", "-") or "home"
    return f"{name}--{anchor}" if anchor else name


def section(chapter: Chapter, site: Path, printed: Collection[str]) -> str:
    tree = parse_html(chapter.html)
    for node in tree.css(".headerlink, script"):
        node.decompose()
    for name in ("id", "for", "name"):
        for node in tree.css(f"[{name}]:not(path)"):  # a glyph is the same in every chapter
            node.attrs[name] = name_of(chapter.address, attribute(node, name))
    for image in tree.css("img[src]:not([src^='data:'])"):
        image.attrs["src"] = (site / links.file_of(attribute(image, "src"), chapter.address)).as_uri()
        image.attrs["loading"] = "eager"
    for link in tree.css("a[href]"):
        if not links.is_elsewhere(target := attribute(link, "href")):
            address = links.parts(urljoin(f"/{chapter.address}", target)).path.removeprefix("/")
            if address in printed:
                link.attrs["href"] = f"#{name_of(address, links.anchor_of(target))}"
            elif chapter.public_address:
                link.attrs["href"] = urljoin(chapter.public_address, target)
            else:
                del link.attrs["href"]
    return f'<section id="{chapter.name}">{html_of(tree)}</section>'


def contents(book: list[Chapter], pages: dict[str, int]) -> str:
    rows = "".join(f'<a href="#{c.name}"><span>{c.title}</span><span>{pages.get(c.name, "")}</span></a>' for c in book)
    return f'<section class="contents-page"><h1>Contents</h1>{rows}</section>'


def renumbered(pdf: bytes) -> bytes:
    """Chromium's ids for table headings differ from run to run. The new ones are as long, so no offset moves."""
    ids = {old: b"(node%08d)" % n for n, old in enumerate(sorted(set(NODE_ID.findall(pdf))))}
    return NODE_ID.sub(lambda found: ids[found[0]], pdf)


def write_pdf(book: list[Chapter], title: str, out: Path, with_styles: Callable[[str], str]) -> None:
    """`out` is in the built site, whose pictures it uses."""
    cover, *rest = (section(chapter, out.parent, {chapter.address for chapter in book}) for chapter in book)
    pages: dict[str, int] = {}
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path, tab = Path(folder, "book.html"), browser.new_page()
        for _ in range(2):  # the first printing finds the page numbers for the contents
            html = BOOK.format(escape(title), "".join([cover, contents(book[1:], pages), *rest]))
            path.write_text(with_styles(html), "utf-8")
            tab.goto(path.as_uri())
            pdf = tab.pdf(prefer_css_page_size=True, print_background=True, outline=True, tagged=True)
            printed = PdfReader(io.BytesIO(renumbered(pdf)))
            places = printed.named_destinations.items()
            pages = {
                name.removeprefix("/"): (printed.get_destination_page_number(place) or 0) + 1 for name, place in places
            }
    writer = PdfWriter(clone_from=printed)
    writer.metadata = {"/Title": title}  # and no date, so that builds are identical
    writer.write(out)
