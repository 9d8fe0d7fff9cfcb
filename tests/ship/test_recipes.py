"""Follows the contributor pages' recipes on a fresh copy of the project."""

import re
import subprocess
import sys

from conftest import guide
from coursekit.source.document import scan


def test_every_recipe_works_as_written(checkout):
    pages = [(checkout / f"docs/contributing/{name}.md").read_text() for name in ("numbers", "recipes")]
    recipes = [part.body for page in pages for part in scan(page) if part.language == "diff"]
    assert len(recipes) == 5
    for name, added in re.findall(r"(?m)^--- a/(.*)\n((?:\+.*\n)+)", "".join(recipes)):
        with (checkout / name).open("a") as file:
            file.write(re.sub(r"(?m)^\+", "", added))

    own_code = {"PYTHONPATH": str(checkout / "scripts")}
    for command in ("sync", "check", "build"):
        done = guide(command, cwd=checkout, **own_code)
        assert done.returncode == 0, done.stdout
    site = checkout / "site"
    assert "largest miss" in (site / "guide/least-squares/index.html").read_text()
    assert "mean.py" in (site / "snippets/index.html").read_text()
    assert (site / "figures/just-points.svg").exists()
    assert (site / "notebooks/squares.ipynb").exists()
    assert "rise_over_run" in (site / "assets/data/line-2.js").read_text()

    tests = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-o",
        "pythonpath=tests scripts",
        "tests/tutor/test_bank.py",
        "-k",
        "rise",
    ]
    assert "4 passed" in subprocess.run(tests, cwd=checkout, capture_output=True, text=True).stdout
