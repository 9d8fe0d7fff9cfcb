"""A parsed page."""

from dataclasses import dataclass, field

from coursekit.source.faults import Fault
from coursekit.source.links import Link, Spelling
from coursekit.source.listings import Fence, Listing
from coursekit.source.reading import Comment, Passage, Reading
from coursekit.source.source import Source
from coursekit.source.tree import Node, parse_html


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

    def comment_fault(self, comment: Comment, problem: str, advice: str = "", below: int = 0) -> Fault:
        return Fault(self.source.path, comment.line + below, problem, advice)

    @property
    def formulas(self) -> list[Passage]:
        return [passage for passage in self.reading.passages if passage.is_formula]
