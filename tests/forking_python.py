"""Imports the libraries named as arguments, and then runs each program that it is told of in a fork of itself."""

import gc
import importlib
import json
import os
import runpy
import sys
from contextlib import suppress


def run(folder, command):
    """As `python program.py` does, with what it prints kept beside the folder."""
    for descriptor, name in ((1, "stdout"), (2, "stderr")):
        with open(f"{folder}.{name}", "wb") as file:  # noqa: PTH123
            os.dup2(file.fileno(), descriptor)
    os.chdir(folder)
    sys.argv = command
    gc.enable()
    try:
        runpy.run_path(command[0], run_name="__main__")
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        return int(bool(stop.code))
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


gc.disable()
for library in sys.argv[1:]:
    with suppress(ImportError):  # the program will meet the same error
        importlib.import_module(library)
gc.freeze()
for line in sys.stdin:
    if not (pid := os.fork()):
        status = run(*json.loads(line))
        sys.stdout.flush()
        os._exit(status)
    print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
os._exit(0)
