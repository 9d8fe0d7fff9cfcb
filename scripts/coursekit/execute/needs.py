"""The files that a program needs beside it."""

import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from coursekit.execute.jobs import JobError
from coursekit.source.project import COURSE

Files = tuple[tuple[str, bytes], ...]  # each name with its content


def imported_modules(code: str) -> set[str]:
    return set(re.findall(r"(?m)^\s*(?:from|import) (\w+)", code))


def named_files(code: str, folders: Iterable[Path]) -> list[Path]:
    """The files in these folders that the code names or imports, directly or through a module."""
    candidates = sorted((folder, path.name) for folder in folders if folder.is_dir() for path in folder.iterdir())
    needed: list[Path] = []
    texts = [code]
    for text in texts:
        modules = {f"{name}.py" for name in imported_modules(text)}
        for folder, name in candidates:
            is_named = name in modules or (name in text and re.search(rf"(?<![\w-]){re.escape(name)}", text))
            if is_named and (path := folder / name).is_file() and path not in needed:
                needed.append(path)
                texts += [path.read_text("utf-8-sig")] if path.suffix == ".py" else []
    return needed


def contents(paths: Iterable[Path]) -> Files:
    return tuple((path.name, path.read_bytes()) for path in paths)


@contextmanager
def folder_with(files: Files) -> Iterator[Path]:
    """A new folder that holds these files and nothing else."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files:
            Path(folder, name).write_bytes(content)
        yield Path(folder)


def refuse_outside_help(code: str, first_line: int) -> None:
    """Our package and this machine's files are within reach here, but not where a student runs the code."""
    outside = rf"""^\s*(?:from|import) {COURSE.name}\b|["'](?:/|~/|[A-Z]:[\\/])[^"'\n]+\.\w+["']"""
    if found := re.search(outside, code, re.MULTILINE):
        raise JobError(
            f"{found[0].strip()} would not be found on a student's machine",
            "Import only public libraries. Put data in docs/data/ and open it by its bare file name.",
            first_line + code.count("\n", 0, found.end()),
        )
