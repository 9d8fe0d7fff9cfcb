"""Draws printed text as a terminal does, where a program can go back and write over its last line."""

import re

# A carriage return, a backspace, and the escape codes that clear a line or set a colour.
CONTROLS = re.compile(r"(\r|\x08|\x1b\[[02]?K|\x1b\[[\d;]*m)")
WIDTH = 10_000  # characters; a longer line is settled as it stands, so that an endless one cannot fill the memory


class Terminal:
    """Holds the unfinished line, which is the only text that can still change."""

    def __init__(self) -> None:
        self.line = ""
        self.column = 0

    def write(self, text: str) -> str:
        """Takes printed text, and gives back the text that it has settled for good."""
        *finished, unfinished = text.split("\n")
        settled = []
        for row in finished:
            self.draw(row)
            settled.append(self.take_line() + "\n")
        self.draw(unfinished)
        if len(self.line) > WIDTH:
            settled.append(self.take_line())
        return "".join(settled)

    def draw(self, row: str) -> None:
        """Writes text that holds no newline over the unfinished line. Colours are left out."""
        for piece in CONTROLS.split(row):
            if piece == "\r":
                self.column = 0
            elif piece == "\b":
                self.column = max(self.column - 1, 0)
            elif piece in ("\x1b[K", "\x1b[0K"):
                self.line = self.line[: self.column]
            elif piece == "\x1b[2K":
                self.line = " " * self.column
            elif not CONTROLS.match(piece):
                end = self.column + len(piece)
                self.line = self.line[: self.column] + piece + self.line[end:]
                self.column = end

    def take_line(self) -> str:
        """Gives the unfinished line, and starts a new one."""
        line = self.line
        self.line = ""
        self.column = 0
        return line
