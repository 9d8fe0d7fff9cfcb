"""The files that a program needs beside it."""

import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from regression_guide.jobs import JobError
from regression_guide.project import PACKAGE

Files = tuple[tuple[str, bytes], ...]  # each name with its content


def named_files(code: str, folders: Iterable[Path]) -> list[Path]:
    """The files in these folders that the code names or imports, directly or through a module."""
    candidates = sorted(path for folder in folders for path in folder.glob("*.*") if path.is_file())
    needed: list[Path] = []
    texts = [code]
    for text in texts:
        imported = re.findall(r"(?m)^\s*(?:from|import) (\w+)", text)
        for path in candidates:
            is_module = path.suffix == ".py"
            if path not in needed and (
                re.search(rf"(?<![\w-]){re.escape(path.name)}", text) or (is_module and path.stem in imported)
            ):
                needed.append(path)
                texts += [path.read_text("utf-8-sig")] if is_module else []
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
    outside = rf"""^\s*(?:from|import) {PACKAGE.name}\b|["'](?:/|~/|[A-Z]:[\\/])[^"'\n]+\.\w+["']"""
    if found := re.search(outside, code, re.MULTILINE):
        raise JobError(
            f"{found[0].strip()} would not be found on a student's machine",
            "Import only public libraries. Put data in docs/data/ and open it by its bare file name.",
            first_line + code.count("\n", 0, found.end()),
        )
