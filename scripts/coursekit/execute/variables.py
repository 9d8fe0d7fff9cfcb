"""Saves a program's numeric variables, so that a page can name them.

This file runs inside the program's own interpreter and imports nothing of ours.
As a script: variables.py RESULT.json PROGRAM.py [ARGUMENT ...]
"""

import json
import numbers
import runpy
import sys
from fractions import Fraction
from pathlib import Path
from typing import Any

MOST_ITEMS = 200  # a page quotes results, not whole data sets


def plain(value: Any) -> Any:
    """The value as JSON data; TypeError if it is not made of numbers and text."""
    if isinstance(value, Fraction):
        return {"__fraction__": str(value)}
    if isinstance(value, str):
        return value
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    if len(value) > MOST_ITEMS:
        raise TypeError
    if hasattr(value, "items"):  # a dict, Series or DataFrame
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range) or hasattr(value, "tolist"):
        return [plain(item) for item in value]
    raise TypeError


def save(variables: dict[str, Any], path: str) -> None:
    kept = {}
    for name, value in variables.items():
        if not name.startswith("_") and name not in ("In", "Out"):
            try:
                kept[name] = plain(value)
            except TypeError:
                continue
    Path(path).write_text(json.dumps(kept), "utf-8")


def load(path: Path) -> dict[str, Any]:
    def revive(item: dict[str, Any]) -> Any:
        return Fraction(item["__fraction__"]) if "__fraction__" in item else item

    return dict(json.loads(path.read_text("utf-8"), object_hook=revive))


if __name__ == "__main__":
    _, result, *sys.argv = sys.argv
    save({}, result)
    try:
        save(runpy.run_path(sys.argv[0], run_name="__main__"), result)
    except SystemExit as stop:
        if isinstance(stop.code, str):  # a plain message to the student is output, not a crash
            print(stop.code)
        elif stop.code:
            raise
