"""Finds and writes the regions of a Python file that hold a copy of another file's code."""

import re
from dataclasses import dataclass
from pathlib import Path

from coursekit.source.faults import Fault, FaultError
from coursekit.source.listings import checksum
from coursekit.source.python import opens_with_definition, syntax_tree

OPENING = re.compile(r"# Copied from (?P<origin>\S+\.py)(?::(?P<names>.*))?")
CLOSING = re.compile(r"# End of copy(?: (?P<checksum>\w+))?")
GAP = ["", ""]  # what formatters put on each side of a function or a class


@dataclass(frozen=True)
class Region:
    origin: str  # the file that it copies, as the opening line spells it
    names: tuple[str, ...]  # none for the whole module
    rows: range  # of the file, counted from 0, with both its markers
    content: str  # what lies between the markers
    checksum: str  # of what `sync` last wrote

    @property
    def line(self) -> int:
        return self.rows.start + 1

    @property
    def code(self) -> str:
        """Leaves out the blank lines beside the markers, which a formatter is free to change."""
        return self.content.strip("\n")

    def holds(self, code: str) -> bool:
        """Says whether the region is as `sync` would leave it."""
        return self.code == code and self.checksum == checksum(code)

    def would_lose_an_edit(self, code: str) -> bool:
        """Says whether writing this code would replace something that `sync` did not write."""
        return bool(self.code.strip()) and self.code != code and self.checksum != checksum(self.code)


def has_markers(text: str) -> bool:
    """Tells quickly whether a file is worth parsing."""
    return "# Copied from" in text or "# End of copy" in text


def rows_of_code(text: str) -> set[int]:
    """Finds the rows that lie within a top-level statement, such as a function or a long string."""
    return {
        row for statement in syntax_tree(text).body for row in range(statement.lineno - 1, statement.end_lineno or 0)
    }


def regions_in(path: Path, text: str) -> list[Region]:
    """Finds a file's regions, and raises a FaultError if its markers do not pair up."""
    lines, in_code = text.split("\n"), rows_of_code(text)
    regions = []
    opening, start = None, 0
    for row, line in enumerate(lines):
        marker = OPENING.fullmatch(line.strip()) or CLOSING.fullmatch(line.strip())
        if not marker:
            continue
        if line[0].isspace():
            raise FaultError(Fault(path, row + 1, "this marker is indented", "A copy must be at the top level."))
        if row in in_code:
            continue
        if marker.re is OPENING:
            if opening:
                break
            opening, start = marker, row
        elif opening:
            names = tuple((opening["names"] or "").replace(",", " ").split())
            content = "\n".join(lines[start + 1 : row])
            regions.append(Region(opening["origin"], names, range(start, row + 1), content, marker["checksum"] or ""))
            opening = None
        else:
            advice = "Open it with a line such as: # Copied from other.py: first_name, second_name"
            raise FaultError(Fault(path, row + 1, "this ends a copy that was never opened", advice))
    if opening:
        raise FaultError(Fault(path, start + 1, "this copy is never closed", "Close it with the line: # End of copy"))
    return regions


def with_copy(text: str, region: Region, code: str) -> str:
    """Writes code into a region, with the blank lines that a formatter would give it."""
    lines = text.split("\n")
    lines[region.rows.start + 1 : region.rows.stop] = [code, *GAP, f"# End of copy {checksum(code)}"]
    if opens_with_definition(code):
        # The gap goes above the comments that touch the definition, such as the mark of a notebook's cell.
        in_code = rows_of_code(text)
        gap_end = region.rows.start
        while gap_end > 0 and lines[gap_end - 1].startswith("#") and gap_end - 1 not in in_code:
            gap_end -= 1
        gap_start = gap_end
        while gap_start > 0 and not lines[gap_start - 1].strip():
            gap_start -= 1
        if gap_start > 0:
            lines[gap_start:gap_end] = GAP
    return "\n".join(lines)
