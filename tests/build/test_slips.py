"""A contributor's slip stops the build, and the message names the file and line."""

import subprocess
import sys

import pytest
from conftest import Sandbox

PAGES = {
    "unknown-command": ("Text\nand $\\betta$.", 4, "Undefined control sequence \\betta"),
    "unknown-in-fence": ("```math\nx +\n\\betta\n```", 5, "Undefined control sequence"),
    "unbalanced": ("$\\frac{1}{x$", 3, "MathJax cannot read"),
    "no-blank-line": ("Text\n$$\nx\n$$", 4, "needs a blank line"),
    "bars": ("| a | b |\n|---|---|\n| $|x|$ | c |", 5, "splits its table cell"),
    "percent": ("$20% of x$", 3, "hides the rest"),
    "macro": ("$\\newcommand{\\b}{\\beta}$", 3, "would leak"),
    "operator": ("$\\DeclareMathOperator{\\v}{var}$", 3, "would leak"),
    "lone-dollar": ("It costs $5.", 3, "does not open or close"),
    "brackets": ("So \\(x\\).", 3, "do not start a formula"),
    "bare-tex": ("So \\beta rises.", 3, "outside a formula"),
    "open-fence": ("```text\nwords", 3, "never closed"),
    "missing-page": ("[a](inde.md)", 3, "leads to no file"),
    "missing-anchor": ("\n[a](index.md#nowhere)", 4, "has no anchor #nowhere"),
    "missing-own-anchor": ("[a](#nowhere)", 3, "has no anchor #nowhere"),
    "missing-image": ("![a](figures/none.svg)", 3, "leads to no file"),
    "other-host": ("![a](https://example.org/a.png)", 3, "another host"),
    "missing-section": ("<!-- include: index.md#none -->", 3, "nothing to include"),
    "stock-include": ('--8<-- "none.py:part"', 3, "published as text"),
}
NOTEBOOKS = {
    "raises": ("x = 1\n1 / 0", 6, "raises ZeroDivisionError"),
    "warns": ("import warnings\nwarnings.warn('careful')", 6, "warns: UserWarning: careful"),
    "reads-outside": ("open('/etc/hosts.txt')", 5, "would not be found on a student's machine"),
}


def failed_build(sandbox):
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "-q"], cwd=sandbox.root, capture_output=True, text=True
    )
    assert done.returncode == 1
    return done.stderr


@pytest.fixture(scope="module")
def page_report(tmp_path_factory):
    sandbox = Sandbox(tmp_path_factory.mktemp("slips"))
    for name, (text, *_) in PAGES.items():
        sandbox.write(f"docs/{name}.md", f"# Title\n\n{text}\n")
    sandbox.write("docs/latin.md", "# Title\n\ncafé\n".encode("latin-1"))
    sandbox.write("docs/plot.py", "# %%\nimport matplotlib.pyplot as plt\nplt.plot([1, 2]);\n")
    return failed_build(sandbox)


@pytest.fixture(scope="module")
def notebook_report(tmp_path_factory):
    sandbox = Sandbox(tmp_path_factory.mktemp("slips"))
    for name, (code, *_) in NOTEBOOKS.items():
        sandbox.write(f"docs/{name}.py", f"# %% [markdown]\n# # Title\n\n# %%\n{code}\n")
    return failed_build(sandbox)


def is_reported(report, place, said):
    return any(place in line and said in line for line in report.splitlines())


@pytest.mark.parametrize("name", PAGES)
def test_a_slip_in_a_page(page_report, name):
    _, line, said = PAGES[name]
    assert is_reported(page_report, f"docs/{name}.md:{line}: ", said), page_report


def test_a_page_in_another_encoding(page_report):
    assert is_reported(page_report, "docs/latin.md:3: ", "not UTF-8")


def test_a_plot_without_alt_text(page_report):
    assert is_reported(page_report, "docs/plot.py:1: ", "no alt text")


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_slip_in_a_notebook(notebook_report, name):
    _, line, said = NOTEBOOKS[name]
    assert is_reported(notebook_report, f"docs/{name}.py:{line}: ", said), notebook_report
    assert "ipykernel_" not in notebook_report
