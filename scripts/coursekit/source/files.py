"""Reads a contributor's files, and replaces a file in one step."""

import os
import shutil
from pathlib import Path

from coursekit.source.faults import Fault, FaultError


def decoded(content: bytes, path: Path) -> str:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FaultError(Fault(path, line, "this file is not UTF-8 text", "Save it again as UTF-8.")) from None


def read_text(path: Path) -> str:
    return decoded(path.read_bytes(), path)


def replace_file(path: Path, content: bytes, only_if_still: bytes | None = None) -> bool:
    """Whatever goes wrong, the file holds all of the old content or all of the new. Says whether it was replaced."""
    path = path.resolve()
    unfinished = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        unfinished.write_bytes(content)
        if path.exists():
            shutil.copymode(path, unfinished)
        if only_if_still is not None and path.read_bytes() != only_if_still:
            return False
        unfinished.replace(path)
        return True
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if unfinished.exists():
            unfinished.unlink()
