import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from benchmark.server import served
from coursekit.ship.chromium import chromium
from coursekit.source.project import Project
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Project().root
SITE_URL, REPO_URL = "https://example.org/course/", "https://example.org/owner/repo"


def guide(*arguments, cwd=ROOT, **variables):
    """Runs the command as a contributor would, with the checkout's cache unless another is given."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("GUIDE_", "GITHUB_"))}
    env = {**clean, "GUIDE_CACHE": str(Project().cache), **variables}
    command = [sys.executable, "-m", "regression_guide", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def page_addresses():
    pages = re.findall(r"(\S+)\.(?:md|py)$", Project().config.read_text("utf-8").partition("\nnav:")[2], re.MULTILINE)
    return [f"{page}/".removesuffix("index/") for page in pages]


def contents_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Sandbox:
    """A small project with the real settings, for trying a contributor's slips."""

    def __init__(self, root):
        self.root = root
        (root / "snippets").mkdir(parents=True)
        (root / "mkdocs.yml").write_text(Project().config.read_text("utf-8").partition("\nnav:")[0], "utf-8")
        self.write("docs/index.md", "# Home\n")

    def write(self, name, content):
        (path := self.root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def run(self, *arguments, **variables):
        return guide("--project", ".", *arguments, cwd=self.root, **variables)

    def built(self, **variables):
        done = self.run("build", **variables)
        assert done.returncode == 0, done.stdout
        return self.root / "site"


@pytest.fixture
def sandbox(tmp_path):
    return Sandbox(tmp_path / "project")


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project's own files, as a fresh clone has them."""
    ignored = shutil.ignore_patterns(".git", ".venv", ".tools", "site", "dist", "uv.lock", "__pycache__", ".*cache")
    return Path(shutil.copytree(ROOT, tmp_path / "checkout", ignore=ignored))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real site as it is deployed: under a sub-path, with its addresses set and its downloads made."""
    out = tmp_path_factory.mktemp("host") / "course"
    done = guide("build", "--out", out, "--downloads", GUIDE_SITE_URL=SITE_URL, GUIDE_REPO_URL=REPO_URL)
    assert done.returncode == 0, done.stdout
    return out


@pytest.fixture(scope="session")
def url(site):
    with served(site.parent) as host:
        yield host + "course/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def new_tab(browser):
    """Opens a phone-sized tab. Any uncaught script error fails the test."""
    contexts, errors = [], []

    def open_tab(**options):
        defaults = {"viewport": {"width": 360, "height": 740}, "permissions": ["clipboard-read", "clipboard-write"]}
        contexts.append(browser.new_context(**defaults | options))
        contexts[-1].on("weberror", lambda error: errors.append(str(error.error)))
        return contexts[-1].new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
