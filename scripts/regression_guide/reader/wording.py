"""Writes lists and counts for the reader's messages."""

from __future__ import annotations

from collections.abc import Iterable

MOST_LISTED = 12
LONGEST_QUOTED = 40  # characters


def listed(items: Iterable[object], most: int = MOST_LISTED) -> str:
    """Join items as "a, b and c". The end of a long list is only counted."""
    every = list(items)
    shown = [str(item) for item in every[:most]]
    if len(every) > most:
        shown.append(f"{len(every) - most:,} more")
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} and {shown[-1]}"


def counted(count: int, thing: str) -> str:
    """Write "1 row" or "2 rows"."""
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"


def on_lines(lines: Iterable[object]) -> str:
    """Write "line 4" or "lines 4 and 9"."""
    every = list(lines)
    return f"line {every[0]}" if len(every) == 1 else f"lines {listed(every)}"


def shortened(text: str, most: int = LONGEST_QUOTED) -> str:
    """Put text on one line, and cut it short if it is long."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[:most]}..."


def quoted(cell: str) -> str:
    return f'"{shortened(cell)}"'


def percentage(share: float) -> str:
    """Write a share as a percentage, without rounding it up to the whole."""
    return "over 99.9%" if 0.999 < share < 1 else f"{share:.1%}"
