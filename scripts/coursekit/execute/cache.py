"""Results kept on disk between builds. One that is damaged is as good as missing, and so is made again."""

import hashlib
import os
import pickle
import sys
import sysconfig
import time
import zlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from coursekit.source.files import replace_file
from coursekit.source.project import ENGINE

T = TypeVar("T")
LONGEST_UNUSED = 7 * 24 * 3600  # seconds
MOST_UNUSED = 100_000_000  # bytes


@cache
def environment() -> bytes:
    """What every result depends on: Python, the installed libraries and the engine itself."""
    installed = sorted(path.name for path in Path(sysconfig.get_path("purelib")).glob("*.dist-info"))
    engine = sorted(
        [*ENGINE.rglob("[!.]*.py"), *ENGINE.glob("deno.*"), *ENGINE.glob("formulas/*.ts"), *ENGINE.rglob("*.lark")]
    )
    return hashlib.sha256(b"\0".join([repr((sys.version, installed)).encode(), *map(Path.read_bytes, engine)])).digest()


def key_for(*inputs: object) -> str:
    return hashlib.sha256(environment() + repr(inputs).encode()).hexdigest()[:24]


def checksum(key: str, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(key.encode())).to_bytes(4)


@dataclass(frozen=True)
class Cache:
    root: Path

    @property
    def folder(self) -> Path:
        """Of its own, because old entries are deleted and the root may be any folder."""
        return self.root / "results"

    def get(self, key: str) -> Any:
        try:
            stored = (self.folder / key).read_bytes()
        except FileNotFoundError:
            return None
        if stored[:4] != checksum(key, content := stored[4:]):
            return None
        os.utime(self.folder / key)
        return pickle.loads(content)

    def set(self, key: str, value: object) -> None:
        content = pickle.dumps(value)
        self.folder.mkdir(parents=True, exist_ok=True)
        replace_file(self.folder / key, checksum(key, content) + content)

    def drop_old(self, used_since: float) -> None:
        """Keeps what was used since then, and as much else as the limits allow, the most recently used first."""
        room = MOST_UNUSED
        with suppress(FileNotFoundError):  # another build is doing the same
            for path, status in sorted(((p, p.stat()) for p in self.folder.iterdir()), key=lambda e: -e[1].st_mtime):
                if status.st_mtime < used_since:
                    room -= status.st_size
                    if room < 0 or time.time() - status.st_mtime > LONGEST_UNUSED:
                        path.unlink()


class Memory:
    """Many small results, stored as one. Whatever a build does not ask for is forgotten."""

    def __init__(self, cache: Cache, name: object) -> None:
        self.cache, self.key = cache, key_for("memory", name)
        self.now: dict[Hashable, Any] = cache.get(self.key) or {}
        self.before: dict[Hashable, Any] = {}
        self.has_news = False

    def next_build(self) -> None:
        self.before, self.now = self.now, {}

    @property
    def is_empty(self) -> bool:
        return not self.before

    def __contains__(self, key: Hashable) -> bool:
        return key in self.now or key in self.before

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """The key must hold every input of the result."""
        if key not in self.now:
            self.has_news |= key not in self.before
            self.now[key] = self.before[key] if key in self.before else make()
        result: T = self.now[key]
        return result

    def call(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """For a function of its arguments alone."""
        return self.get((function, arguments), lambda: function(*arguments))

    def save(self) -> None:
        if self.has_news:
            self.cache.set(self.key, self.now)
