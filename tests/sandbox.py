"""A copy of the baking course, for trying a contributor's edits on the engine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from coursekit import commands
from coursekit.source.faults import StopError, cause_of
from coursekit.source.project import Project

BAKING = Path(__file__).with_name("baking")
COMMAND = [sys.executable, "-m", "regression_guide"]


def guide(*arguments, cwd, **variables):
    """Runs the command as a contributor would."""
    command, env = [*COMMAND, *map(str, arguments)], {**os.environ, **variables}
    return subprocess.run(command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def contents_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Sandbox:
    def __init__(self, root, blank=False):
        """A blank one keeps the course's code and data, and has only an empty home page."""
        self.root, self.project, self.site = root, Project(root), root / "site"
        ignored = ["__pycache__", ".cache", *(["*.md", "double.py"] if blank else [])]
        shutil.copytree(BAKING, root, ignore=shutil.ignore_patterns(*ignored), dirs_exist_ok=True)
        if blank:
            self.write("docs/index.md", "# Home\n")

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def write(self, name, content):
        (path := self.root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def said(self, command, *arguments):
        """What a command says, whether or not it succeeds. It runs in this process, which is quick."""
        try:
            return command(self.project, *arguments)
        except StopError as error:
            return cause_of(error).replace(f"{self.root.as_posix()}/", "")

    def check(self):
        return self.said(commands.check)

    def sync(self):
        return self.said(commands.sync)

    def build(self):
        return self.said(commands.build, self.site)

    def built(self):
        commands.build(self.project, self.site)
        return self.site

    def run(self, *arguments, **variables):
        return guide("--project", ".", *arguments, cwd=self.root, **variables)

    def start(self, *arguments):
        command = [*COMMAND, "--project", ".", *arguments]
        return subprocess.Popen(command, cwd=self.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def is_reported(report, place, said):
    return any(line.startswith(f"{place}: ") and said in line for line in report.splitlines())
