"""How to call Deno, which runs MathJax and bundles the browser code."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from deno import find_deno_bin

from coursekit.execute.jobs import JobError
from coursekit.source.project import ENGINE

CONFIG = ENGINE / "deno.json"


def command(action: str, *arguments: str) -> list[str]:
    """npm packages go to Deno's own cache, checked against the lock file; nothing is written beside the code."""
    return [find_deno_bin(), action, "--quiet", "--frozen", "--config", str(CONFIG), *arguments]


def output(action: str, *arguments: str) -> str:
    plain = {**os.environ, "NO_COLOR": "1"}
    done = subprocess.run(command(action, *arguments), env=plain, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise JobError(f"deno {action} failed", done.stderr.strip())
    return done.stdout


def packages() -> dict[str, dict[str, Any]]:
    """Every locked npm package by `name@version`, downloaded and verified, with its `localPath`."""
    output("install")
    return dict(json.loads(output("info", "--json", "pyodide"))["npmPackages"])


def package_folder(name: str) -> Path:
    return next(Path(package["localPath"]) for package in packages().values() if package["name"] == name)
