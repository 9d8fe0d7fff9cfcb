"""The job that works out the course's symbols."""

import importlib
from pathlib import Path

from coursekit.check.claims.cases import Symbols
from coursekit.execute.jobs import Job
from coursekit.execute.needs import Finder


def symbols_job(path: Path, finder: Finder) -> Job:
    needs, module = finder.course_needs(path), finder.course.module_name(path)
    return Job("symbols", f"{__name__}:gather", path, (module,), needs.contents, needs.modules, cost=1)


def gather(module: str) -> Symbols:
    symbols: Symbols = importlib.import_module(module).symbols()
    return symbols
