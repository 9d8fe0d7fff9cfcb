"""Runs a program as a student does: with `python -I` in a folder, and nothing of ours."""

import json
import os
import subprocess
import sys
from pathlib import Path

from coursekit.source.python import mentions


def without_a_screen():
    return {**os.environ, "MPLBACKEND": "agg"}


def run_as_student(folder, code, *arguments, name="program.py", python=sys.executable):
    (folder / name).write_text(code, "utf-8")
    command = [python, "-I", name, *arguments]
    return subprocess.run(command, cwd=folder, env=without_a_screen(), capture_output=True, text=True)


class Pythons:
    """For many programs, whose time would nearly all go on importing.

    Those that import the very same libraries share a Python, so none finds a module that it did not ask for.
    numpy is in them all, since it loads its parts unasked.
    """

    def __init__(self, executable=sys.executable):
        self.executable = executable
        self.started = {}

    def with_libraries(self, libraries):
        if libraries not in self.started:
            command = [self.executable, "-I", Path(__file__).with_name("forking_python.py"), *libraries]
            pipe = subprocess.PIPE
            self.started[libraries] = subprocess.Popen(
                command, env=without_a_screen(), stdin=pipe, stdout=pipe, stderr=pipe, text=True
            )
        return self.started[libraries]

    def run(self, folder, code, *arguments):
        if sys.platform != "linux":  # nowhere else is it safe to fork
            return run_as_student(folder, code, *arguments, python=self.executable)
        (folder / "program.py").write_text(code, "utf-8")
        found = mentions(code)
        names = [name for name in found.imports if name.partition(".")[0] in found.libraries - {"numpy"}]
        python, command = self.with_libraries(("numpy", *sorted(names))), ["program.py", *arguments]
        print(json.dumps([str(folder), command]), file=python.stdin, flush=True)
        status = int(python.stdout.readline())
        printed = (Path(f"{folder}.{stream}").read_text("utf-8") for stream in ("stdout", "stderr"))
        return subprocess.CompletedProcess(command, status, *printed)

    def close(self):
        """No import may have printed or warned."""
        said = {libraries: python.communicate() for libraries, python in self.started.items()}
        assert said == dict.fromkeys(said, ("", ""))
