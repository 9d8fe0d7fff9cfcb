"""Runs a student's program inside the browser's Python, and explains what stops it."""

import builtins
import contextlib
import io
import linecache
import sys
import traceback
from collections.abc import Callable

MOST_CHARACTERS, MOST_LINES = 20_000, 1_000


class Refused(BaseException):
    """Not an Exception, so that the program's own `except Exception` cannot swallow it."""


class Output(io.TextIOBase):
    def __init__(self, emit: Callable[[str], None]) -> None:
        self.emit, self.characters, self.lines, self.waiting = emit, 0, 0, ""

    def write(self, text: str) -> int:
        room = text[: max(0, MOST_CHARACTERS - self.characters)]
        kept = "".join(room.splitlines(keepends=True)[: max(0, MOST_LINES - self.lines)])
        self.characters += len(kept)
        self.lines += kept.count("\n")
        self.waiting += kept
        if "\n" in kept:
            self.flush()
        if kept != text:
            limit = f"{MOST_LINES:,} lines or {MOST_CHARACTERS:,} characters"
            raise Refused(f"The output is cut off here, at {limit}, and the program was stopped.")
        return len(text)

    def flush(self) -> None:
        if self.waiting:
            self.emit(self.waiting)
        self.waiting = ""


def no_input(prompt: object = "") -> str:
    raise Refused("input() is not available here. Put the value in the code instead, such as x = 5.")


def explained(error: BaseException, name: str) -> str:
    if isinstance(error, Refused):
        return str(error)
    if isinstance(error, ModuleNotFoundError):
        missing = (error.name or "That module").partition(".")[0] if "numpy." not in str(error) else error.name
        return (
            f"{missing} is not available in the page, which has numpy and the "
            "standard library. Copy the code, and run it on your own computer."
        )
    report = traceback.TracebackException.from_exception(error)
    report.stack = traceback.StackSummary.from_list([frame for frame in report.stack if frame.filename == name])
    return "".join(report.format()).rstrip()[-MOST_CHARACTERS:]


def run(source: str, name: str, emit: Callable[[str], None]) -> str:
    """Gives a message if the program did not finish."""
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    variables = {"__name__": "__main__", "__builtins__": {**vars(builtins), "input": no_input}}
    sys.argv, sys.stdin = [name], io.StringIO()
    with contextlib.ExitStack() as stack:
        output = stack.enter_context(Output(emit))
        stack.enter_context(contextlib.redirect_stdout(output))
        stack.enter_context(contextlib.redirect_stderr(output))
        if numpy := sys.modules.get("numpy"):  # its settings would otherwise outlast the run
            stack.enter_context(numpy.printoptions())
            stack.enter_context(numpy.errstate())
        try:
            exec(compile(source, name, "exec"), variables)
        except SystemExit as stop:
            return stop.code if isinstance(stop.code, str) else ""
        except BaseException as error:
            return explained(error, name)
    return ""
