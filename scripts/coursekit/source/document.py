"""Parses a page, once. The check, the links, the figures, search, the PDF and the zip all work from the result."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from markdown_it.token import Token

from coursekit.source import links, listings
from coursekit.source.faults import Fault
from coursekit.source.links import Link, Spelling
from coursekit.source.listings import Fence, Listing
from coursekit.source.markdown import ROW_MARK, is_math_fence, tokenise, written
from coursekit.source.reading import HIDDEN, Comment, Passage, Reading
from coursekit.source.slips import slips_in
from coursekit.source.source import Source
from coursekit.source.tree import Node, attribute, children, comment_text, comments, html_of, is_blank, parse_html

BLOCKS = {
    "aside", "blockquote", "dd", "details", "div", "dl", "dt", "figcaption", "figure", "h1", "h2", "h3", "h4", "h5",
    "h6", "hr", "li", "ol", "p", "pre", "section", "summary", "table", "tr", "ul",
}  # fmt: skip
EMPHASIS = {"a", "b", "del", "em", "i", "s", "strong"}  # a number or a phrase reads straight through these
GAPS = dict.fromkeys(BLOCKS, "\n\n") | dict.fromkeys(EMPHASIS, "") | {"td": " | ", "th": " | "}
READ_ATTRIBUTES = ("alt", "title", "aria-label")


@dataclass(unsafe_hash=True)
class Document:
    """A page's tree, kept as HTML so that it can be cached and copied, and what was found in it."""

    source: Source
    html: str = ""
    reading: Reading = field(default_factory=Reading, compare=False)
    links: list[Link] = field(default_factory=list, compare=False)
    spellings: list[Spelling] = field(default_factory=list, compare=False)
    math_fences: list[tuple[int, int]] = field(default_factory=list, compare=False)  # first and last lines
    title: str = field(default="", compare=False)  # as Markdown
    fences: list[Fence] = field(default_factory=list, compare=False)
    listings: list[Listing] = field(default_factory=list, compare=False)
    faults: list[Fault] = field(default_factory=list, compare=False)

    def tree(self) -> Node:
        """A copy of its own for each caller to change."""
        return parse_html(self.html)

    def fault(self, offset: int, problem: str, advice: str = "") -> Fault:
        return Fault(self.source.path, self.reading.line_at(offset), problem, advice)

    @property
    def formulas(self) -> list[Passage]:
        return [passage for passage in self.reading.passages if passage.is_formula]


class Walk:
    """Goes through a tree in reading order, and fills in the document."""

    def __init__(self, document: Document) -> None:
        self.document, self.reading, self.source = document, document.reading, document.source
        self.rows = self.source.markdown.split("\n")
        self.row, self.length = 0, 0
        self.prose: list[str] = []

    def add(self, text: str, kind: str = "prose", row: int | None = None) -> None:
        if kind != "prose":
            self.reading.passages.append(Passage(kind, self.length, text))
        self.prose.append(text if kind == "prose" else HIDDEN * len(text))
        for below, line in enumerate(text.splitlines(keepends=True)):
            self.reading.starts.append(self.length)
            self.reading.lines.append(self.source.line((self.row if row is None else row) + below))
            self.length += len(line)

    def inside(self, parent: Node) -> None:
        first_row = block_row = self.row
        for node in children(parent):
            if node.is_comment_node:
                self.comment(node, block_row)
                continue
            if not is_blank(node):
                block_row = self.row if node.tag in BLOCKS else first_row
            if node.is_text_node:
                self.add(node.text())
                self.row += node.text().count("\n")
            else:
                self.element(node)

    def comment(self, node: Node, block_row: int) -> None:
        text = comment_text(node)
        if text.startswith(ROW_MARK):
            self.row = int(text.removeprefix(ROW_MARK))
            return
        while 0 < block_row <= len(self.rows) and self.rows[block_row - 1].strip():  # blocks that touch are one
            block_row -= 1
        self.reading.comments.append(
            Comment(text, self.length, self.source.line(self.row), self.source.line(block_row))
        )
        self.row += text.count("\n")

    def element(self, node: Node) -> None:
        gap = GAPS.get(node.tag or "", HIDDEN)
        self.add(gap)
        for name, target in links.targets(node).items():
            self.document.links.append(Link(target, self.source.line(self.row), name != "href" or node.tag == "link"))
        for name in READ_ATTRIBUTES:
            if text := attribute(node, name):
                self.add(f"{HIDDEN}{text}{HIDDEN}")
        if node.tag == "mjx-container":
            self.add(attribute(node, "data-tex"), "display" if "display" in node.attrs else "inline")
        elif node.tag == "pre" and "data-info" in node.attrs:
            self.fence(node)
        elif node.tag == "code":
            self.add(node.text(), "code")
        elif node.tag not in ("script", "style") and not (node.tag == "a" and is_bare_address(node)):
            self.inside(node)
        self.add(gap)

    def fence(self, node: Node) -> None:
        fence, found = Fence.of(node, self.row), self.document.listings
        self.document.fences.append(fence)
        self.add(fence.option("alt"))
        if fence.is_program:
            found.append(Listing(fence, None))
        elif fence.is_output and found and self.touch(found[-1].fence, fence):
            found[-1] = Listing(found[-1].fence, fence)
        elif fence.language not in listings.UNREAD:
            self.add(fence.content, "fence", self.row + 1 if fence.rows else self.row)

    def touch(self, above: Fence, below: Fence) -> bool:
        return not "".join(self.rows[above.rows.stop : below.rows.start]).strip(" \t>")


def is_bare_address(link: Node) -> bool:
    return attribute(link, "href") in (start + link.text() for start in ("", "http://", "mailto:"))


def from_html(source: Source, html: str) -> Document:
    tree, document = parse_html(html), Document(source)
    walk = Walk(document)
    walk.inside(tree)
    document.reading.prose = "".join(walk.prose)
    for comment in comments(tree):
        if comment_text(comment).startswith(ROW_MARK):
            comment.decompose()
    document.html = html_of(tree)
    return document


def spelling(token: Token) -> Spelling:
    if token.type == "image":
        return Spelling(token.meta["written"], token.content, str(token.attrs["src"]), is_image=True)
    return Spelling(token.meta["written"], token.meta["label"], str(token.attrs["href"]), is_image=False)


def parse(source: Source) -> Document:
    env: dict[str, Any] = {}
    tokens = tokenise(source.markdown, env)
    document = from_html(source, "".join(written(tokens, env)))
    document.faults = [source.fault(*slip) for slip in slips_in(tokens)]
    inline = [child for token in tokens for child in token.children or [] if "written" in child.meta]
    document.spellings = [spelling(token) for token in inline if token.type in ("image", "link_open")]
    maths = [token.map for token in tokens if is_math_fence(token) and token.map]
    document.math_fences = [(source.line(start), source.line(end - 1)) for start, end in maths]
    document.title = next((text.content for start, text in pairwise(tokens) if start.tag == "h1"), "")
    # A reference link is mended where it is defined.
    defined = {found["href"]: source.line(found["map"][0]) for found in env.get("references", {}).values()}
    document.links = [Link(link.target, defined.get(link.target, link.line), link.is_loaded) for link in document.links]
    document.links += [Link(target, line, is_loaded=False) for target, line in defined.items()]
    return document
