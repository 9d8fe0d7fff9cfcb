"""Reads pages and notebooks, and finds the parts that are not prose.

The check and the build share this one reading, so they cannot disagree about what is a formula.
"""

import re
import textwrap
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from coursekit.source.faults import Fault, FaultError

# The group names are the kinds of Part. The first alternative that matches wins, so nothing is found inside a fence.
PART = re.compile(
    r"""
      (?P<front>\A---\n.*?\n---$)
    | (?P<fence>^(?P<indent>[ \t]*)(?P<ticks>`{3,}|~{3,})(?P<info>[^`\n]*)\n(?P<fence_body>.*?)^[ \t]*(?P=ticks)[ \t]*$)
    | (?P<comment><!--(?P<comment_body>.*?)-->)
    | (?P<escape>\\[\\$`])
    | (?P<code>(?P<run>`+)(?P<code_body>(?:[^\n]|\n(?!\n))+?)(?<!`)(?P=run)(?!`))
    | (?P<display>\$\$(?P<display_body>(?:[^\n]|\n(?!\n))+?)\$\$)
    | (?P<inline>\$(?=\S)(?P<inline_body>(?:\\.|[^$\\\n]|\n(?!\n))+?)(?<=\S)\$(?!\d))
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
CELL = re.compile(r"^# %%(.*)$", re.MULTILINE)
ALT = re.compile(r'\balt="(.*)"')


@dataclass(frozen=True)
class Part:
    kind: str
    start: int
    end: int
    body: str = ""
    body_start: int = 0
    info: str = ""  # what follows a fence's opening backticks
    indent: str = ""

    @property
    def language(self) -> str:
        return self.info.partition(" ")[0]

    @property
    def title(self) -> str:
        found = re.search(r'title="(.*?)"', self.info)
        return found[1] if found else ""

    @property
    def is_formula(self) -> bool:
        return self.kind in ("inline", "display") or self.language == "math"

    @property
    def content(self) -> str:
        """A fence's lines without the indentation of the list or tab that it sits in."""
        return textwrap.dedent(self.body) if self.indent else self.body


@lru_cache(maxsize=1024)
def scan(text: str) -> tuple[Part, ...]:
    def part(found: re.Match[str]) -> Part:
        kind = found.lastgroup or ""
        body = f"{kind}_body" if f"{kind}_body" in PART.groupindex else kind
        info, indent = (found["info"] or "").strip(), found["indent"] or ""
        return Part(kind, found.start(), found.end(), found[body], found.start(body), info, indent)

    return tuple(part(found) for found in PART.finditer(text))


def rewrite(text: str, replace: Callable[[Part], str | None]) -> str:
    """The text with each part replaced; None keeps a part."""
    pieces, done = [], 0
    for part in scan(text):
        if (new := replace(part)) is not None:
            pieces += [text[done : part.start], new]
            done = part.end
    return "".join(pieces) + text[done:]


def blank(text: str) -> str:
    """As many characters and lines as the text, with nothing to read."""
    return re.sub(r"[^\n]", "\0", text)


@dataclass(frozen=True)
class Cell:
    line: int  # of the `# %%` marker
    is_code: bool
    text: str
    alt: str  # describes the plot that the cell draws


@dataclass(frozen=True)
class Document:
    """A page or notebook. `text` is Markdown whose lines are numbered as the file's are."""

    path: Path
    text: str
    cells: tuple[Cell, ...] = ()

    @property
    def parts(self) -> tuple[Part, ...]:
        return scan(self.text)

    @cached_property
    def prose(self) -> str:
        """The text with every part blanked out in place."""
        return rewrite(self.text, lambda part: blank(self.text[part.start : part.end]))

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def line_at(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def fault(self, offset: int, problem: str, advice: str = "") -> Fault:
        return Fault(self.path, self.line_at(offset), problem, advice)

    def comments(self, keyword: str) -> Iterator[tuple[Part, str]]:
        """Each `<!-- keyword: value -->`, with its value."""
        for part in self.parts:
            word, _, value = part.body.strip().partition(":")
            if part.kind == "comment" and word == keyword:
                yield part, value.strip()


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FaultError(Fault(path, line, "this file is not UTF-8 text", "Save it again as UTF-8.")) from None


def notebook(path: Path, source: str) -> Document:
    """A jupytext percent file: its text cells are the page, and its code is left as blank lines."""
    header, *rest = CELL.split(source)
    text, cells = "\n" * header.count("\n"), []
    for options, body in zip(rest[::2], rest[1::2], strict=True):
        is_code = "[markdown]" not in options
        alt = found[1] if (found := ALT.search(options)) else ""
        body = body if is_code else re.sub(r"(?m)^# ?", "", body)
        cells.append(Cell(text.count("\n") + 1, is_code, body.removeprefix("\n").rstrip(), alt))
        text += alt + ("\n" * body.count("\n") if is_code else body)
    return Document(path, text, tuple(cells))


def read_documents(docs: Path) -> tuple[list[Document], list[Fault]]:
    documents, faults = [], []
    for path in sorted([*docs.rglob("[!.]*.md"), *docs.rglob("[!.]*.py")]):
        try:
            source = read_text(path)
        except FaultError as error:
            faults.append(error.fault)
            continue
        if path.suffix == ".md":
            documents.append(Document(path, source))
        elif CELL.search(source):
            documents.append(notebook(path, source))
    return documents, faults
