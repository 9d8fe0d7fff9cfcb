"""Slow work, done on every core and kept until something that it depends on changes.

A job is a function `f(out: Path, *args)` that writes files into `out`; those under `out/site/` are published.
Its cache key covers its arguments, its input files, every module of ours that it imports, and the installed libraries.
Jobs run in new processes, so under `make serve` they see the code as it is on disk.
"""

import hashlib
import multiprocessing
import os
import pkgutil
import re
import shutil
import sys
import sysconfig
import tempfile
import time
import traceback
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass, field
from functools import cache
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType

from coursekit.source.faults import Fault, FaultError
from coursekit.source.project import COURSE, PACKAGE

IMPORT = re.compile(rf"(?:from|import) ((?:{PACKAGE.name}|{COURSE.name})[\w.]*)(?: import (\([^)]*|.*))?")


@dataclass(frozen=True)
class Job:
    label: str  # shown as progress
    function: str  # "package.module:name", so that asking for a cached job imports nothing
    args: tuple[object, ...] = ()  # plain values, whose repr is part of the key
    inputs: tuple[Path, ...] = ()  # files that it reads, and modules that it imports by name
    place: tuple[Path, int] | None = field(default=None, compare=False)  # where to report a failure
    cost: float = field(default=1, compare=False)  # rough seconds; the longest start first
    hints: tuple[object, ...] = field(default=(), compare=False)  # more arguments, which affect only error messages


@dataclass
class Finished:
    folders: dict[Job, Path]
    faults: list[Fault]


@cache
def environment() -> str:
    installed = sorted(path.name for path in Path(sysconfig.get_path("purelib")).glob("*.dist-info"))
    return repr((sys.version, installed))


def imported_names(source: bytes) -> list[str]:
    """Our modules, and the names in them, that a file imports. The linter allows no relative imports."""
    found = IMPORT.findall(source.decode(errors="replace"))
    return [f"{module}.{name}" for module, names in found for name in re.findall(r"\w+", names) or [""]]


def module_files(name: str) -> Iterator[Path]:
    """Our files that importing a dotted name runs."""
    path = PACKAGE.parent
    for step in name.rstrip(".").split("."):
        path /= step
        yield from (file for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file())


class Fingerprints:
    """Hashes of files and of all they import, each file read once."""

    def __init__(self) -> None:
        self.files: dict[Path, tuple[str, list[Path]]] = {}
        self.modules = cache(lambda name: list(module_files(name)))

    def of(self, start: Iterable[Path]) -> list[tuple[str, str]]:
        seen, waiting = set(), list(start)
        while waiting:
            if (path := waiting.pop()) in seen:
                continue
            if path not in self.files:
                source = path.read_bytes()
                names = imported_names(source) if path.suffix == ".py" else []
                self.files[path] = hashlib.sha256(source).hexdigest(), list({f for n in names for f in self.modules(n)})
            seen.add(path)
            waiting += self.files[path][1]
        return sorted((path.name, self.files[path][0]) for path in seen)

    def key(self, job: Job) -> str:
        files = self.of([*module_files(job.function.partition(":")[0]), *job.inputs])
        return hashlib.sha256(repr((environment(), job.function, job.args, files)).encode()).hexdigest()[:24]


def fault_from(error: Exception, fallback: tuple[Path, int]) -> Fault:
    """An exception, placed at the innermost line of our own code."""
    frames = [(Path(frame.filename), frame.lineno or 1) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((Path(error.filename), error.lineno or 1))
    ours = [place for place in frames if place[0].is_relative_to(COURSE) and place[0].name != "jobs.py"]
    return Fault(*(ours[-1] if ours else fallback), f"{type(error).__name__}: {error}")


class JobError(Exception):
    """Raised by a job for a slip in its own source: a problem, advice, and lines below the job's `place`."""


class FromSource(SourceFileLoader):
    """Python trusts bytecode whose source has the same size and second, which a quick edit can have."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def start_worker() -> None:
    # One BLAS thread a worker: the workers already fill the cores. The date keeps timestamps out of plots.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", SOURCE_DATE_EPOCH="0")
    for package in [*PACKAGE.rglob("__init__.py"), *COURSE.rglob("__init__.py")]:
        sys.path_importer_cache[str(package.parent)] = FileFinder(str(package.parent), (FromSource, [".py"]))


def perform(job: Job, folder: Path) -> Fault | None:
    path, line = job.place or (PACKAGE, 1)
    scratch = Path(tempfile.mkdtemp(dir=folder.parent, prefix="unfinished-"))
    try:
        pkgutil.resolve_name(job.function)(scratch, *job.args, *job.hints)
        if Fingerprints().key(job) != folder.name:  # the result may belong to neither version
            return Fault(path, line, f"the source of {job.label} changed while it ran", "Build again.")
        try:
            scratch.rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another build has made it meanwhile
                raise
    except FaultError as error:
        return error.fault
    except JobError as error:
        problem, advice, below = error.args
        return Fault(path, line + below, problem, advice)
    except Exception as error:
        return fault_from(error, (path, line))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return None


class Running:
    """Starts the jobs that have no cached result; `wait` gives the folders of all that succeeded."""

    def __init__(self, jobs: Iterable[Job], cache: Path) -> None:
        (cache / "jobs").mkdir(parents=True, exist_ok=True)
        fingerprints = Fingerprints()
        self.folders = {job: cache / "jobs" / fingerprints.key(job) for job in jobs}
        due = sorted((job for job, folder in self.folders.items() if not folder.is_dir()), key=lambda job: -job.cost)
        self.began = time.monotonic()
        self.futures = {}
        if due:
            workers = min(len(due), os.cpu_count() or 1, 8)
            self.pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), start_worker)
            self.futures = {self.pool.submit(perform, job, self.folders[job]): job for job in due}

    def wait(self) -> Finished:
        faults = []
        for count, future in enumerate(as_completed(self.futures), 1):
            job = self.futures[future]
            if fault := future.result():
                faults.append(fault)
                del self.folders[job]
            seconds = time.monotonic() - self.began
            print(f"[{count}/{len(self.futures)}] {seconds:4.1f} s  {job.label}", file=sys.stderr, flush=True)
        if self.futures:
            self.pool.shutdown(wait=False)
        return Finished(self.folders, faults)


def publish(out: Path, name: str, content: str | bytes) -> None:
    """From inside a job: add a file to the site."""
    path = out / "site" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
