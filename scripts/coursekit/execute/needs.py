"""What a piece of code needs: the files beside it, the course's modules, and libraries."""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from coursekit.course import Course
from coursekit.execute.cache import Memory
from coursekit.execute.jobs import Files, JobError
from coursekit.source.files import read_text
from coursekit.source.project import ENGINE, Project
from coursekit.source.python import Mentions, mentions

ABSOLUTE_PATH = re.compile(r"(/|~/|[A-Z]:[\\/]).+\.\w+")


@dataclass(frozen=True)
class Needs:
    files: tuple[Path, ...]  # to put in its folder
    modules: tuple[Path, ...]  # of the course
    imports: tuple[str, ...]

    @property
    def contents(self) -> Files:
        return tuple((path.name, path.read_bytes()) for path in self.files)


def file_names(found: Mentions) -> set[str]:
    return {text.removeprefix("./") for text in found.strings} | {f"{name}.py" for name in found.packages}


class Finder:
    """Looks at each folder and file once in a build."""

    def __init__(self, project: Project, course: Course, memory: Memory) -> None:
        self.project, self.course, self.memory = project, course, memory
        self.folders: dict[Path, dict[str, Path]] = {}
        self.scanned: dict[Path, Mentions] = {}
        self.modules = {
            course.module_name(path).removesuffix(".__init__"): path for path in course.folder.rglob("[!.]*.py")
        }

    def files_in(self, folder: Path) -> dict[str, Path]:
        if folder not in self.folders:
            self.folders[folder] = {path.name: path for path in folder.glob("*") if path.is_file()}
        return self.folders[folder]

    def in_code(self, code: str) -> Mentions:
        return self.memory.call(mentions, code)

    def in_file(self, path: Path) -> Mentions:
        if path not in self.scanned:
            self.scanned[path] = self.in_code(read_text(path))
        return self.scanned[path]

    def modules_run_by(self, name: str) -> Iterator[Path]:
        while name:
            if name in self.modules:
                yield self.modules[name]
            name = name.rpartition(".")[0]

    def needs(self, start: Iterable[Mentions], folders: Iterable[Path]) -> Needs:
        """Follows what the code names and imports, through any module or file of Python."""
        beside = {name: path for folder in folders for name, path in self.files_in(folder).items()}
        files: set[Path] = set()
        modules: set[Path] = set()
        imports: set[str] = set()
        waiting = list(start)
        while waiting:
            found = waiting.pop()
            new_files = {beside[name] for name in file_names(found) & beside.keys()} - files
            new_modules = {path for name in found.imports for path in self.modules_run_by(name)} - modules
            files, modules, imports = files | new_files, modules | new_modules, imports | found.imports.keys()
            waiting += [self.in_file(path) for path in new_files | new_modules if path.suffix == ".py"]
        ours = {self.course.folder.name, *sys.stdlib_module_names}
        libraries = [name for name in imports if name.partition(".")[0] not in ours]
        return Needs(tuple(sorted(files)), tuple(sorted(modules)), tuple(sorted(libraries)))

    def course_needs(self, *modules: Path) -> Needs:
        """The course's code may name snippets and data files, and finds them in its folder."""
        imports = Mentions({self.course.module_name(path): 0 for path in modules}, {})
        return self.needs([imports], [self.project.snippets, self.project.data])


def refuse_outside_help(code: str, course_package: str, first_row: int = 0) -> None:
    """Our packages and this machine's files are within reach here, but not where a student runs the code."""
    found, ours = mentions(code), (ENGINE.name, course_package)
    outside = [(line, f"import {name}") for name, line in found.imports.items() if name.partition(".")[0] in ours]
    outside += [(line, text) for text, line in found.strings.items() if ABSOLUTE_PATH.fullmatch(text)]
    if outside:
        line, what = min(outside)
        advice = "Import only public libraries. Put data in docs/data/ and open it by its bare file name."
        raise JobError(f"{what} would not be found on a student's machine", advice, first_row + line - 1)
