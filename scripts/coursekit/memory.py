"""What one build remembers for the next: converted pages, typeset formulas and pruned styles."""

import os
import pickle
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from coursekit.execute.jobs import Fingerprints, Job
from coursekit.formulas import typeset
from coursekit.source.project import Project

T = TypeVar("T")


class Memory:
    """A key must hold every input of its result. Our code and the libraries are covered by the file's name."""

    def __init__(self, project: Project) -> None:
        code = Job("", "coursekit.site:Build", (str(project.root),), typeset.SOURCES)
        self.file = project.cache / f"memory-{Fingerprints().key(code)}.pickle"
        self.typesetter = typeset.Typesetter()
        self.now: dict[Hashable, Any] = {}
        self.before: dict[Hashable, Any] = {}
        if self.file.exists():
            self.now, self.typesetter.known = pickle.loads(self.file.read_bytes())

    def next_build(self) -> None:
        """Whatever the last build did not ask for is forgotten."""
        self.before, self.now = self.now, {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self.now:
            self.now[key] = self.before[key] if key in self.before else make()
        result: T = self.now[key]
        return result

    def close(self) -> None:
        self.typesetter.close()
        self.file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = self.file.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(pickle.dumps((self.now, self.typesetter.known)))
        unfinished.replace(self.file)
