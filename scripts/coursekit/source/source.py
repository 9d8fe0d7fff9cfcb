"""A page or notebook as Markdown, each row of which knows its line in the file."""

import difflib
import io
import re
import tokenize
from dataclasses import dataclass, replace
from functools import lru_cache
from html import escape
from pathlib import Path

import yaml

from coursekit.source.faults import Fault, FaultError
from coursekit.source.files import decoded
from coursekit.source.listings import fenced

FRONT_MATTER = re.compile(r"(?:---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*\n)?\n*", re.DOTALL)
CELL_MARK = "# %%"


@dataclass(frozen=True)
class Cell:
    line: int  # of its `# %%`
    is_code: bool
    text: str
    alt: str  # describes the plot that the cell draws


@dataclass(frozen=True)
class Source:
    path: Path
    markdown: str
    lines: tuple[int, ...]  # one for each row; rows past the end share the last
    front_matter: str = ""
    cells: tuple[Cell, ...] = ()

    def line(self, row: int) -> int:
        return self.lines[min(row, len(self.lines) - 1)]

    def fault(self, row: int, problem: str, advice: str = "") -> Fault:
        return Fault(self.path, self.line(row), problem, advice)

    @property
    def front_texts(self) -> list[tuple[int, str]]:
        """The words in the front matter, such as a title or a description, each with its line."""
        values = next(yaml.compose_all(self.front_matter), None)
        pairs = values.value if isinstance(values, yaml.MappingNode) else []
        return [(value.start_mark.line + 1, value.value) for _, value in pairs if value.tag.endswith(":str")]

    @property
    def code_cells(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.is_code]

    def edited(self, markdown: str) -> "Source":
        """The source as another plugin has changed it. A new row takes the line of the nearest old one."""
        if markdown == self.markdown:
            return self
        matcher = difflib.SequenceMatcher(None, self.markdown.split("\n"), markdown.split("\n"), autojunk=False)
        lines = []
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            lines += [self.line(min(start + n, max(start, end - 1))) for n in range(new_end - new_start)]
        return replace(self, markdown=markdown, lines=tuple(lines))


def page_source(path: Path, text: str) -> Source:
    front = FRONT_MATTER.match(text)
    assert front
    try:
        if front[1] and not isinstance(yaml.safe_load(front[1]), dict):
            raise yaml.YAMLError
    except yaml.YAMLError:
        raise FaultError(Fault(path, 1, "this front matter is not YAML, in lines of name: value")) from None
    return Source(path, text[front.end() :], tuple(range(front[0].count("\n") + 1, text.count("\n") + 2)), front[0])


def cell_marks(path: Path, text: str) -> list[int]:
    """The lines that start cells. One inside a string starts none."""
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(text).readline))
    except (tokenize.TokenError, SyntaxError) as error:
        line = error.lineno if isinstance(error, SyntaxError) else error.args[1][0]
        raise FaultError(Fault(path, line or 1, f"this is not Python: {error.args[0]}")) from None
    comments = [token for token in tokens if token.type == tokenize.COMMENT and token.start[1] == 0]
    return [token.start[0] for token in comments if token.string.startswith(CELL_MARK)]


def read_cell(path: Path, line: int, lines: list[str]) -> Cell:
    mark, *body = lines
    is_code = "[markdown]" not in mark and "[md]" not in mark
    if not is_code:
        for below, text in enumerate(body, 1):
            if text.strip() and not text.startswith("#"):
                advice = f"Start each line of text with #, or start a code cell with {CELL_MARK}."
                raise FaultError(Fault(path, line + below, "this line of a text cell is not a comment", advice))
        body = [text.removeprefix("#").removeprefix(" ") for text in body]
    return Cell(line, is_code, "\n".join(body).rstrip(), alt=mark.partition('alt="')[2].rpartition('"')[0])


def has_cells(content: bytes) -> bool:
    return any(line.startswith(CELL_MARK) for line in content.decode("utf-8-sig", "replace").splitlines())


def notebook_source(path: Path, text: str) -> Source:
    """A jupytext percent file. Each code cell becomes a fence that carries its line."""
    written, marks = text.split("\n"), cell_marks(path, text)
    ends = [mark - 1 for mark in marks[1:]] + [len(written)]
    cells = [read_cell(path, mark, written[mark - 1 : end]) for mark, end in zip(marks, ends, strict=False)]
    rows: list[str] = []
    lines: list[int] = []
    for cell in cells:
        new, first = cell.text.split("\n"), cell.line + 1
        if cell.is_code:
            new, first = fenced(f'python cell="{cell.line}" alt="{escape(cell.alt)}"', cell.text, "~"), cell.line
        rows += [*new, ""]
        lines += range(first, first + len(new) + 1)
    return Source(path, "\n".join(rows), tuple(lines) or (1,), cells=tuple(cells))


@lru_cache(maxsize=512)
def read_source(path: Path, content: bytes) -> tuple[Source, list[Fault]]:
    """One that cannot be read is empty."""
    try:
        return (notebook_source if path.suffix == ".py" else page_source)(path, decoded(content, path)), []
    except FaultError as error:
        return Source(path, "", (1,)), [error.fault]
