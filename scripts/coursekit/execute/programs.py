"""Runs one program from a page, keeping its output and its variables."""

import os
import re
import subprocess
import sys
from pathlib import Path

from coursekit.execute import variables
from coursekit.execute.jobs import Job, JobError
from coursekit.execute.needs import Files, contents, folder_with, named_files, refuse_outside_help

TIME_LIMIT = 120  # seconds


def program_job(code: str, command: list[str], may_fail: bool, data: Path, place: tuple[Path, int]) -> Job:
    """`command` is the program's file name and its arguments; `place` is the code's first line."""
    files = contents(named_files(f"{code}\n{command}", [data]))
    label = f"program {place[0].name}" + (f":{place[1]}" if place[1] > 1 else "")
    return Job(label, f"{__name__}:run", (code, tuple(command), files, may_fail), place=place)


def run(out: Path, code: str, command: tuple[str, ...], files: Files, may_fail: bool) -> None:
    refuse_outside_help(code, 0)
    with folder_with((*files, (command[0], code.encode()))) as folder:
        try:
            done = subprocess.run(
                [sys.executable, "-I", "-X", "utf8", variables.__file__, out / "variables.json", *command],
                cwd=folder,
                env={**os.environ, "MPLBACKEND": "agg"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                timeout=TIME_LIMIT,
            )
        except subprocess.TimeoutExpired:
            raise JobError(
                f"this program was still running after {TIME_LIMIT} s", "Make it finish sooner.", 0
            ) from None
    # Tracebacks and warnings name folders on this machine; their message lines do not.
    messages = re.findall(r"(?m)^(?:\S.*?:\d+: )?([\w.]*(?:Error|Warning|Exception)\b.*)$", done.stderr)
    if (done.returncode or done.stderr) and not may_fail:
        lines = re.findall(rf'{re.escape(command[0])}(?:", line |:)(\d+)', done.stderr)
        said = messages[-1] if messages else done.stderr.strip() or f"exit status {done.returncode}"
        advice = "A program on a page must run as copied, in an empty folder, without errors or warnings."
        raise JobError(f"this program fails or warns: {said}", advice, int(lines[-1]) - 1 if lines else 0)
    shown = "".join(f"{message}\n" for message in dict.fromkeys(messages)) + done.stdout
    if done.returncode and messages:
        shown = f"{done.stdout}{messages[-1]}\n"
    (out / "output.txt").write_text(shown, "utf-8")
