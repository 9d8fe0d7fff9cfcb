"""A contributor's slip, with the file and line to look at."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Fault:
    path: Path
    line: int
    problem: str
    advice: str = ""

    @property
    def shown_path(self) -> str:
        here = Path.cwd()
        return (self.path.relative_to(here) if self.path.is_relative_to(here) else self.path).as_posix()

    def __str__(self) -> str:
        advice = "".join(f"\n    {line}" for line in self.advice.splitlines())
        return f"{self.shown_path}:{self.line}: {self.problem}{advice}"

    def annotation(self) -> str:
        """The workflow command that makes GitHub show this fault on its line."""
        message = f"{self.problem}\n{self.advice}".strip()
        message = message.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
        path = self.shown_path.replace("%", "%25").replace(":", "%3A").replace(",", "%2C")
        return f"::error file={path},line={self.line}::{message}"


class FaultError(Exception):
    """Carries a fault out of code that cannot go on."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def report(faults: Iterable[Fault]) -> str:
    ordered = sorted(set(faults))
    lines = [str(fault) for fault in ordered]
    if os.environ.get("GITHUB_ACTIONS"):
        lines += [fault.annotation() for fault in ordered]
    return "\n".join(lines)
