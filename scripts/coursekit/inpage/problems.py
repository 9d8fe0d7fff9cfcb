"""Says why a program stopped, in terms of the reader's own lines."""

import difflib
import sys
import traceback
from pathlib import Path

from coursekit.inpage.output import MOST_CHARACTERS

ON_A_DESKTOP = {"pandas", "matplotlib", "scipy", "sklearn", "statsmodels", "seaborn", "sympy", "torch"}


class Refused(BaseException):
    """Not an Exception, so that the program's own `except Exception` cannot swallow it."""


def about_module(name: str) -> str:
    if "." in name:  # its package was found
        return ""
    for known in ({"numpy", *ON_A_DESKTOP}, sys.stdlib_module_names):  # the likelier first
        alike = difflib.get_close_matches(name.lower(), known, n=1, cutoff=0.8)
        if alike and name not in known:
            return f"Did you mean {alike[0]}?"
    return (
        f"{name} is not available in the page, which has numpy and the standard library. "
        "Copy the code, and run it on your own computer."
    )


def about_file(program: str) -> str:
    here = ", ".join(sorted(path.name for path in Path().iterdir() if path.name != program))
    return "Choose the file with Add a file, and give its name alone, with no folder." + (here and f" Here now: {here}")


def explained(error: BaseException, program: str) -> str:
    """Nothing, if it is an exit that means success."""
    if isinstance(error, SystemExit):
        if isinstance(error.code, int) and error.code:
            return f"The program ended with exit code {error.code:d}, which means that it failed."
        return str(error.code or "")
    report = traceback.TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if frame.filename == program]
    if isinstance(error, Refused):
        return f"Line {frames[-1].lineno}: {error}"
    said = keep_own_frames(report, program)[-MOST_CHARACTERS:]
    if isinstance(error, ModuleNotFoundError):
        return f"{said}\n{about_module(error.name or '.')}".rstrip()
    return f"{said}\n{about_file(program)}" if isinstance(error, FileNotFoundError) else said


def keep_own_frames(report: traceback.TracebackException, program: str) -> str:
    part: traceback.TracebackException | None = report
    while part:
        part.stack = traceback.StackSummary.from_list([frame for frame in part.stack if frame.filename == program])
        part = part.__cause__ or part.__context__
    return "".join(report.format()).rstrip()
