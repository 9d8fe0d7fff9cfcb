"""Calls the course's own Python for a page, with JSON in each direction."""

import importlib
import json
from collections.abc import Callable

ENTRY = "course_entry"  # ship/runtime.py writes this module, which imports the course's `answer`


def call(request: str, content: bytes, send: Callable[[str], None]) -> None:
    answer = importlib.import_module(ENTRY).answer
    answer(json.loads(request), content, lambda message: send(json.dumps(message, allow_nan=False)))
