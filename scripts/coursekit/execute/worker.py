"""Runs a batch of jobs, each in a process of its own, and stops any that runs away.

Importing a library takes far longer than most jobs do. So this process imports what a job needs and then forks.
"""

import gc
import importlib
import multiprocessing
import multiprocessing.connection
import os
import pickle
import pkgutil
import signal
import sys
import time
from contextlib import suppress
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType

import psutil

from coursekit.execute.cache import environment
from coursekit.execute.jobs import CAN_FORK, MOST_OUTPUT, Batch, Job, JobError, kill_with_children
from coursekit.source.faults import Fault, FaultError, fault_from, line_in

AT_ONCE = min(os.cpu_count() or 1, 8) + 1  # one more than the cores, because kernels spend time waiting
# One BLAS thread each, because the jobs already fill the cores. The date keeps timestamps out of plots.
VARIABLES = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "SOURCE_DATE_EPOCH": "0", "MPLBACKEND": "agg"}


class FromSource(SourceFileLoader):
    """Python trusts bytecode whose source has the same size and second, which a quick edit can have."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def perform(job: Job, batch: Batch, place: Path) -> None:
    """In the job's own process. What it prints goes to two files beside its folder."""
    for name, descriptor in (("stdout", 1), ("stderr", 2)):
        with (place / name).open("ab") as file:
            os.dup2(file.fileno(), descriptor)
    os.chdir(place / "folder")
    gc.enable()
    sys.path.insert(0, str(batch.course_folder.parent))
    for package in batch.course_folder.rglob("__init__.py"):
        sys.path_importer_cache[str(package.parent)] = FileFinder(str(package.parent), (FromSource, [".py"]))
    failure: JobError | Fault | None = None
    try:
        result = pkgutil.resolve_name(job.function)(*job.args)
        if job.current_key() != job.key:  # the result may belong to neither version
            raise JobError(f"the source of {job.label} changed while it ran", "Build again, or restart the server.")
        batch.cache.set(job.key, result)
    except JobError as error:
        failure = error
    except FaultError as error:
        failure = error.fault
    except Exception as error:
        is_in_course = line_in(error, batch.course_folder)
        failure = fault_from(error, batch.course_folder) if is_in_course else JobError(f"{job.label} failed: {error}")
    (place / "failure").write_bytes(pickle.dumps(failure))


def parts_of(module: str) -> set[str]:
    return {name for name in vars(sys.modules[module]) if not name.startswith("_")}


class Libraries:
    def __init__(self) -> None:
        self.at_first: dict[str, set[str]] = {}  # the parts of each module, when it had been imported alone

    def load(self, job: Job) -> None:
        importlib.import_module(job.function.partition(":")[0])
        for name in job.imports:
            if name not in sys.modules:
                with suppress(Exception):  # the job will meet the same error, and report it
                    importlib.import_module(name)
                    self.at_first[name] = parts_of(name)
        gc.freeze()  # or the collector would make each fork copy all of it

    def would_mislead(self, job: Job) -> bool:
        """After `import matplotlib` alone, `matplotlib.pyplot` must fail as it does for a student."""
        bare = [name for name in job.imports if "." not in name and name != "numpy"]  # numpy loads its parts unasked
        return any(name in sys.modules and parts_of(name) != self.at_first.get(name) for name in bare)


class Running:
    def __init__(self, job: Job, batch: Batch, place: Path, libraries: Libraries) -> None:
        self.job, self.batch, self.place = job, batch, place
        (place / "folder").mkdir(parents=True)
        for name, content in job.files:
            (place / "folder" / name).write_bytes(content)
        context = multiprocessing.get_context("spawn")
        if CAN_FORK and not libraries.would_mislead(job):
            libraries.load(job)
            context = multiprocessing.get_context("fork")  # type: ignore[assignment]
        self.process = context.Process(target=perform, args=(job, batch, place))
        self.began = time.monotonic()
        self.process.start()

    def excess(self) -> JobError | None:
        if sum(path.stat().st_size for path in self.place.glob("std*")) > MOST_OUTPUT:
            return JobError(f"this printed more than {MOST_OUTPUT // 10**6} MB, and was stopped", "Make it print less.")
        limit = self.batch.time_limit
        if self.job.has_time_limit and time.monotonic() - self.began > limit:
            return JobError(f"this was still running after {limit:g} s, and was stopped", "Make it finish sooner.")
        return None

    def failure(self) -> JobError | Fault | None:
        """Ends the job."""
        if self.process.pid and self.process.is_alive():
            kill_with_children(self.process.pid)
        self.process.join()
        with suppress(FileNotFoundError, EOFError):
            failure: JobError | Fault | None = pickle.loads((self.place / "failure").read_bytes())
            return failure
        return self.excess() or JobError(f"this ended Python abruptly, with status {self.process.exitcode}")


def turn(job: Job) -> tuple[bool, float]:
    """The longest go first. But a fork costs more with each library loaded, so jobs that need few go before."""
    return len({name.partition(".")[0] for name in job.imports}) > 1, -job.cost


def work(scratch: Path) -> None:
    batch: Batch = pickle.loads((scratch / "batch").read_bytes())
    waiting, libraries = sorted(batch.jobs, key=turn, reverse=True), Libraries()
    environment()  # once, for every fork
    running: list[Running] = []
    failures = {}
    build, began = psutil.Process().parent(), time.monotonic()
    while waiting or running:
        if waiting and len(running) < AT_ONCE:
            job = waiting.pop()
            running.append(Running(job, batch, scratch / job.key, libraries))
        else:
            multiprocessing.connection.wait([one.process.sentinel for one in running], timeout=0.05)
        is_wanted = build == psutil.Process().parent()
        for one in [one for one in running if not (is_wanted and one.process.is_alive()) or one.excess()]:
            running.remove(one)
            if failure := one.failure():
                failures[one.job.key] = failure
            count = f"[{len(batch.jobs) - len(waiting) - len(running)}/{len(batch.jobs)}]"
            print(f"{count} {time.monotonic() - began:4.1f} s  {one.job.label}", file=sys.stderr, flush=True)
        if not is_wanted:
            return
    (scratch / "failures").write_bytes(pickle.dumps(failures))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the build hears Ctrl-C too, and stops this
    os.environ.update(VARIABLES)
    gc.disable()  # it would find nothing in a library that is being imported
    work(Path(sys.argv[1]))
    os._exit(0)  # unloading the libraries would take longer than many a job
