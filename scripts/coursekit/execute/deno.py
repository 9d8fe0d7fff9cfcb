"""How to call Deno, which runs MathJax and bundles the browser code."""

import json
import subprocess
from pathlib import Path
from typing import Any

from deno import find_deno_bin

from coursekit.source.project import PACKAGE

CONFIG, LOCK = PACKAGE / "deno.json", PACKAGE / "deno.lock"


def command(action: str, *arguments: str) -> list[str]:
    """npm packages go to Deno's own cache, checked against the lock file; nothing is written beside the code."""
    return [find_deno_bin(), action, "--quiet", "--frozen", "--config", str(CONFIG), *arguments]


def output(action: str, *arguments: str) -> str:
    done = subprocess.run(command(action, *arguments), capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(f"deno {action} failed:\n{done.stderr.strip()}")
    return done.stdout


def packages() -> dict[str, dict[str, Any]]:
    """Every locked npm package by `name@version`, downloaded and verified, with its `localPath`."""
    output("install")
    return dict(json.loads(output("info", "--json", "pyodide"))["npmPackages"])


def package_folder(name: str) -> Path:
    return next(Path(package["localPath"]) for package in packages().values() if package["name"] == name)
