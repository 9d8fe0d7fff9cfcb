"""Markdown that would be published as something other than what was meant."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import zip_longest
from typing import NamedTuple

from markdown_it.token import Token

from coursekit.source.markdown import DEEPEST


class Slip(NamedTuple):
    row: int
    problem: str
    advice: str = ""


BLOCK_IN_SENTENCE = "a $$ block needs a blank line before it, and none inside"
DOLLAR = "Write $x$, with no space just inside the dollars and no blank line between them. For money, write \\$."
IN_TEXT = {
    r"\$\$": (BLOCK_IN_SENTENCE, ""),
    r"\$": ("this $ does not open or close a formula", DOLLAR),
    r"<!--": ("this comment is never closed", "Start it on a line of its own, and end it with -->."),
    r"^-+8<-+": ("this include would be published as text", "See docs/contributing/recipes.md for snippets."),
    r"^///": ("this line neither opens nor closes a tab", "Open one with /// tab | Title, and close it with ///."),
    r"(?<!\S):[a-z][\w+-]+:(?![^\s.,!?])": ("this emoji code would be published as text", "Type the emoji itself."),
}
SPLIT_CELL = ("a bare | in a formula splits its table cell", "Write \\lvert x \\rvert, or \\mid. For money, write \\$.")
TEX_COMMAND = re.compile(r"\\[a-zA-Z]{2}")
TEX_BRACKETS = re.compile(r"\\\(.*?\\\)|\\\[[^\]]*[=^_\\][^\]]*\\\]", re.DOTALL)
UNREAD_MARKDOWN = re.compile(r"\*\*|`|\]\(|\$\S[^$]*\$")
DIAGRAMS = {"mermaid", "geojson", "topojson", "stl"}  # GitHub draws these

VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
NEEDS_NO_END = {"dd", "dt", "li", "option", "p", "tbody", "td", "tfoot", "th", "thead", "tr"}
LITERAL = {"code", "pre", "script", "style", "textarea"}
NOT_A_TAG = "If it is not meant as HTML, put a space after the <, or put it between backticks or dollars."


class RawHtml(HTMLParser):
    """Follows the tags that a page writes itself. A browser would repair them in silence, and hide text."""

    def __init__(self) -> None:
        super().__init__(convert_charrefs=False)
        self.open: list[tuple[str, int]] = []
        self.slips: list[Slip] = []

    def read(self, token: Token, row: int) -> None:
        self.reset()
        self.first_row, self.in_sentence, self.wants_markdown = row, token.type == "html_inline", False
        self.feed(token.content)
        if self.rawdata.strip():
            what = "comment" if self.rawdata.startswith("<!--") else "tag"
            self.slips.append(Slip(self.row, f"this {what} is never closed"))

    @property
    def row(self) -> int:
        return self.first_row + self.getpos()[0] - 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.wants_markdown |= "markdown" in dict(attrs)
        if tag not in VOID and (self.in_sentence or tag not in NEEDS_NO_END):
            self.open.append((tag, self.row))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not any(name in ("svg", "math") for name, _ in self.open):  # elsewhere a browser ignores the slash
            self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        names = [name for name, _ in self.open]
        if tag in names:
            self.report_open(len(names) - names[::-1].index(tag))
            self.open.pop()
        elif tag not in NEEDS_NO_END:
            self.slips.append(Slip(self.row, f"this </{tag}> closes nothing", NOT_A_TAG))

    def handle_data(self, data: str) -> None:
        is_literal = any(name in LITERAL for name, _ in self.open)
        if data.strip() and not is_literal and (self.wants_markdown or UNREAD_MARKDOWN.search(data)):
            row = self.row + data[: len(data) - len(data.lstrip())].count("\n")
            self.slips.append(Slip(row, "Markdown is not read here", "Leave a blank line after the HTML above it."))

    def report_open(self, start: int) -> None:
        self.slips += [Slip(row, f"this <{tag}> is never closed", NOT_A_TAG) for tag, row in self.open[start:]]
        del self.open[start:]


def in_text(token: Token, row: int, in_cell: bool) -> Iterator[Slip]:
    for pattern, said in IN_TEXT.items():
        if found := re.search(pattern, token.content):
            yield Slip(row, *(SPLIT_CELL if in_cell and found[0] == "$" else said))
            return


def in_sentence(inline: Token, html: RawHtml, in_cell: bool) -> Iterator[Slip]:
    open_before, strays = len(html.open), list[Slip]()
    for token, following in zip_longest(inline.children or [], (inline.children or [])[1:]):
        row = token.map[0] if token.map else 0
        if token.type == "html_inline":
            html.read(token, row)
        elif token.type == "text" and not any(name in LITERAL for name, _ in html.open):
            strays += in_text(token, row, in_cell)
        elif token.type == "math_inline_double":
            strays.append(Slip(row, BLOCK_IN_SENTENCE))
        elif token.type == "text_special" and following and TEX_COMMAND.match(token.markup + following.content):
            strays.append(Slip(row, "this TeX command is outside a formula", "Put it between dollars, as in $\\beta$."))
        elif token.markup in (r"\(", r"\[") and TEX_BRACKETS.search(inline.content):
            advice = "Write $x$ in a sentence, or use a ```math fence."
            strays.append(Slip(row, "\\( and \\[ do not start a formula here", advice))
    html.report_open(open_before)
    yield from strays[:1]  # the rest usually follow from it


def in_footnotes(tokens: list[Token]) -> Iterator[Slip]:
    cited = {child.meta["label"] for token in tokens for child in token.children or [] if child.type == "footnote_ref"}
    for token in tokens:
        if token.type == "footnote_reference_open" and token.map:
            if token.meta["label"] not in cited:
                yield Slip(token.map[0], f"no [^{token.meta['label']}] in the text leads to this footnote")
            cited.discard(token.meta["label"])


def slips_in(tokens: list[Token]) -> Iterator[Slip]:
    yield from in_footnotes(tokens)
    html = RawHtml()
    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.map and token.level >= DEEPEST - 2:
            yield Slip(start, "this is nested too deeply to be read")
        elif token.type == "html_block":
            html.read(token, start)
        elif token.type == "inline":
            yield from in_sentence(token, html, in_cell=tokens[index - 1].tag in ("td", "th"))
        elif token.type == "fence" and token.content.count("\n") == end - start - 1:
            yield Slip(start, "this fence is never closed", f"End it with a line that holds only {token.markup}.")
        elif token.type == "fence" and token.info.strip() in DIAGRAMS:
            yield Slip(start, f"the site cannot draw a {token.info.strip()} diagram", "Add a figure instead.")
    html.report_open(0)
    yield from html.slips
