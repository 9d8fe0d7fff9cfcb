"""Sends what a program prints to the page. A long output keeps its start and its end."""

import codecs
import io
import time
from collections.abc import Callable
from typing import Any

from coursekit.inpage.terminal import Terminal

# It takes a kind and a text. "output" adds to the start, and either that or a new "ending" replaces the last ending.
Emit = Callable[[str, str], None]

MOST_LINES, MOST_CHARACTERS = 500, 30_000  # at each end
SECONDS_BETWEEN_ENDINGS = 0.1
PROMPT_ENDINGS = 2000  # so many are sent without that wait, while they are no more than an unfinished line


class Output(io.RawIOBase):
    """Sends the start at once, since Stop gives no chance to send it later.

    The ending is whatever may yet be replaced: the text that found no room in the start, and the unfinished line.
    """

    name = "<stdout>"

    def __init__(self, emit: Emit) -> None:
        self.emit = emit
        self.decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self.terminal = Terminal()
        self.lines_left = MOST_LINES
        self.characters_left = MOST_CHARACTERS
        self.ending = ""
        self.lines_cut = 0
        self.is_cut = False
        self.endings_sent = 0
        self.sent_at = 0.0

    def writable(self) -> bool:
        return True

    def write(self, content: Any) -> int:
        settled = self.terminal.write(self.decoder.decode(content))
        self.keep(settled)
        is_all_sent = bool(settled) and not self.ending and not self.terminal.line
        if not is_all_sent and self.is_ending_due():
            self.send_ending()
        return len(content)

    def keep(self, text: str) -> None:
        """Sends as much as the start has room for, and adds the rest to the ending."""
        room = text[: self.characters_left]
        start = "".join(room.splitlines(keepends=True)[: self.lines_left])
        if start:
            self.lines_left -= start.count("\n")
            self.characters_left -= len(start)
            self.emit("output", start)
        if len(start) < len(text):
            self.characters_left = 0
            self.ending += text[len(start) :]
        if len(self.ending) > 2 * MOST_CHARACTERS:
            self.trim()

    def trim(self) -> None:
        kept = "".join(self.ending[-MOST_CHARACTERS:].splitlines(keepends=True)[-MOST_LINES:])
        self.lines_cut += self.ending.count("\n") - kept.count("\n")
        self.is_cut |= len(kept) < len(self.ending)
        self.ending = kept

    def is_ending_due(self) -> bool:
        if not self.ending and self.endings_sent < PROMPT_ENDINGS:
            return True
        return time.monotonic() - self.sent_at > SECONDS_BETWEEN_ENDINGS

    def send_ending(self) -> None:
        self.trim()
        what = f"{self.lines_cut:,} lines are" if self.lines_cut > 1 else "Some text is"
        note = f"\n[{what} not shown here.]\n\n" if self.is_cut else ""
        self.emit("ending", note + self.ending + self.terminal.line)
        self.endings_sent += 1
        self.sent_at = time.monotonic()

    def close(self) -> None:
        if not self.closed:
            self.keep(self.terminal.take_line())
            self.send_ending()
        super().close()


def text_stream(output: Output) -> io.TextIOWrapper:
    """Makes a stream of the same kind as a desktop's `sys.stdout`, so that it has `buffer` and `reconfigure`."""
    return io.TextIOWrapper(output, encoding="utf-8", newline="\n", write_through=True)
