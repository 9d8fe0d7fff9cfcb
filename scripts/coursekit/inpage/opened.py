"""Notices which of its files a program opens, so that the page can say when a reader's file played no part."""

import contextlib
import functools
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

listeners: list[Callable[[Path], None]] = []


def hear(event: str, arguments: tuple[object, ...]) -> None:
    """Passes on the path of each file that Python opens, by whatever function."""
    if event == "open" and isinstance(arguments[0], str | bytes | os.PathLike):
        for listener in listeners:
            listener(Path(os.fsdecode(arguments[0])))


@functools.cache
def start_hearing() -> None:
    """Adds the audit hook, only once, because Python has no way to take one away."""
    sys.addaudithook(hear)


@contextlib.contextmanager
def watching(names: Iterable[str], tell: Callable[[str], None]) -> Iterator[None]:
    """Tells the name of each of these files in the current folder, the first time that it is opened."""
    folder = Path.cwd()
    unopened = set(names)

    def notice(path: Path) -> None:
        if path.name in unopened and path.resolve() == folder / path.name:
            unopened.remove(path.name)
            tell(path.name)

    if unopened:
        start_hearing()
    listeners.append(notice)
    try:
        yield
    finally:
        listeners.remove(notice)
