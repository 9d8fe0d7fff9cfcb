import os
import subprocess
import sys


def run_as_student(folder, code, *arguments, name="program.py"):
    """`python -I` in a folder, with nothing of ours in it."""
    (folder / name).write_text(code, "utf-8")
    command = [sys.executable, "-I", name, *arguments]
    return subprocess.run(command, cwd=folder, env={**os.environ, "MPLBACKEND": "agg"}, capture_output=True, text=True)
