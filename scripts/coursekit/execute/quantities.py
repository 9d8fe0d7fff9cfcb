"""Works out the course's quantities: the names that numbers comments use."""

import importlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from coursekit.execute.jobs import Job, JobError
from coursekit.execute.needs import Finder
from coursekit.execute.variables import public
from coursekit.source.faults import Fault, fault_from


@dataclass
class Quantities:
    values: dict[str, Any] = field(default_factory=dict)
    quoted: set[str] = field(default_factory=set)  # the names of those that come from a source
    fault: Fault | None = None  # of a module that could not run; it counts once a page misses one of its names


def quantities_job(finder: Finder) -> Job:
    course = finder.course
    paths = sorted(course.quantities.glob("[!_.]*.py"))
    needs, modules = finder.course_needs(*paths), tuple(map(course.module_name, paths))
    return Job(
        "quantities",
        f"{__name__}:gather",
        course.quantities,
        args=(modules, course.module_name(course.facts) if course.facts else "", course.folder),
        files=needs.contents,
        reads=needs.modules,
        imports=needs.imports,
    )


def gather(modules: tuple[str, ...], facts: str, course_folder: Path) -> Quantities:
    found = Quantities()
    for module in modules:
        try:
            variables = public(vars(importlib.import_module(module)))
        except Exception as error:
            found.fault = found.fault or fault_from(error, course_folder)
            continue
        if module == facts:
            found.quoted = set(variables)
        for name, value in variables.items():
            if found.values.setdefault(name, value) != value:
                raise JobError(f"two modules define the quantity {name}", f"Rename the one in {module}.")
    return found
