"""What students copy or download works on the versions that they have, as it does on the site's own.

`make test-versions` makes an environment for each list of libraries in this folder, and then runs these tests.
"""

from contextlib import closing
from pathlib import Path

import nbclient
import nbformat
import pytest
from conftest import ROOT
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from sandbox import guide
from searching import missed, search_over
from selectolax.lexbor import LexborHTMLParser
from student import Pythons

from coursekit.source.listings import tidied

ENVIRONMENTS = sorted(path.stem for path in Path(__file__).parent.glob("*.txt"))
SNIPPETS = sorted(path.name for path in ROOT.glob("snippets/*.py"))
NOTEBOOKS = sorted(path.stem for path in ROOT.glob("docs/notebooks/*.py"))

# Mistakes whose messages a troubleshooting entry only quotes, by the anchor of that entry.
BEFORE_A_MISTAKE = """
import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from sklearn.metrics import accuracy_score
data = pd.DataFrame({"x": [1, 2, 3], "gap": [1, None, 3], "text": ["a", "b", "c"], "y": [2, 4, 5]})
"""
QUOTED_MISTAKES = {
    "scikit-learn-expected-a-2d-array": 'LinearRegression().fit(data["x"], data["y"])',
    "accuracy_score-says-continuous-is-not-supported": 'accuracy_score(data["y"], [2.1, 3.9, 5.2])',
    "input-contains-nan": 'sm.OLS(data["y"], data[["x", "gap"]])',
    "ufunc-isfinite-not-supported": 'sm.OLS(data["y"], data[["x", "text"]])',
    "unicodedecodeerror": 'b"price,\\xa35".decode()',
}


@pytest.fixture(scope="module", params=ENVIRONMENTS)
def python(request):
    executable = ROOT / ".tools/versions" / request.param / "bin/python"
    assert executable.exists(), "Run `make test-versions`, which makes this environment."
    return str(executable)


@pytest.fixture(scope="module")
def pythons(python):
    with closing(Pythons(python)) as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Build the site without its PDF, so that no browser is needed."""
    out = tmp_path_factory.mktemp("built") / "site"
    done = guide("build", "--out", out, cwd=ROOT)
    assert done.returncode == 0, done.stdout
    return out


@pytest.fixture(scope="session")
def programs(checked):
    return [program for page in checked.pages.values() for program in page.programs]


def run(program, pythons, folder):
    """Run a program beside its data files, with the arguments that its page gives it."""
    folder.mkdir()
    for name, content in program.job.files:
        (folder / name).write_bytes(content)
    return pythons.run(folder, program.code, *program.listing.arguments)


def assert_prints_as_shown(program, done):
    assert (done.returncode, done.stderr) == (0, ""), f"{program.job.label}\n{done.stderr}"
    shown = program.listing.output.content if program.listing.output else ""
    assert tidied(done.stdout) == tidied(shown), program.job.label


@pytest.mark.parametrize("name", SNIPPETS)
def test_a_snippet_prints_what_its_page_shows(programs, pythons, tmp_path, name):
    showings = [program for program in programs if program.listing.fence.snippet == name]
    assert showings
    for n, program in enumerate(showings):
        assert_prints_as_shown(program, run(program, pythons, tmp_path / str(n)))


def test_a_program_that_lives_in_a_page_prints_what_the_page_shows(programs, pythons, tmp_path):
    in_pages = [one for one in programs if not one.listing.fence.snippet and not one.listing.fence.may_fail]
    assert in_pages
    for n, program in enumerate(in_pages):
        assert_prints_as_shown(program, run(program, pythons, tmp_path / str(n)))


def addresses_by_wrong_code(site):
    """Give the address of the troubleshooting entry that holds each wrong program."""
    page = LexborHTMLParser((site / "troubleshooting/index.html").read_text("utf-8"))
    addresses = {}
    for node in page.css("h3, .wrong pre"):
        if node.tag == "h3":
            address = f"troubleshooting/#{node.id}"
        else:
            addresses[node.text().strip()] = address
    return addresses


def test_an_error_as_these_versions_word_it_finds_its_entry(programs, pythons, site, tmp_path):
    addresses = addresses_by_wrong_code(site)
    wanted = []
    for n, program in enumerate(programs):
        if address := addresses.get(program.code.strip()):
            done = run(program, pythons, tmp_path / str(n))
            if done.stderr:
                wanted.append((done.stderr, [address]))
    assert len(wanted) > 20
    assert missed(search_over(site), wanted) == []


def test_an_error_that_an_entry_only_quotes_finds_it_too(pythons, site, tmp_path):
    wanted = []
    for anchor, mistake in QUOTED_MISTAKES.items():
        folder = tmp_path / anchor
        folder.mkdir()
        done = pythons.run(folder, BEFORE_A_MISTAKE + mistake)
        wanted.append((done.stderr, [f"troubleshooting/#{anchor}"]))
    assert missed(search_over(site), wanted) == []


class KernelIn(KernelSpecManager):
    """Gives the kernel of one Python, whichever kernel a notebook asks for."""

    def __init__(self, python):
        super().__init__()
        self.python = python

    def get_kernel_spec(self, kernel_name):
        return KernelSpec(argv=[self.python, "-I", "-m", "ipykernel_launcher", "-f", "{connection_file}"])


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_download_runs_without_an_error_or_a_warning(site, python, tmp_path, name):
    notebook = nbformat.read(site / f"notebooks/{name}.ipynb", as_version=4)
    kernel = AsyncKernelManager(kernel_spec_manager=KernelIn(python))
    client = nbclient.NotebookClient(notebook, kernel, shutdown_kernel="immediate", timeout=120)
    client.execute(cwd=tmp_path, cleanup_kc=True)  # raises the first error in a cell
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
