"""No speed comes from stale output."""

import shutil

from benchmark.building import serving
from conftest import ROOT, contents_of
from coursekit.execute.jobs import Fingerprints, Job, perform
from playwright.sync_api import expect

PAGE = """# Home

Some $x$ words.

![A line.](figures/line-parts.svg)

```python title="demo.py"
```
"""
NOTEBOOK = '# %% [markdown]\n# # Lab\n\n# %%\nimport helper\nprint(helper.WORD, open("words.csv").read())\n'
PACKAGE = "scripts/regression_guide"
EDITS = {
    "page": ("docs/index.md", "$x$", "$y$"),
    "snippet": ("snippets/demo.py", "alpha", "omega"),
    "notebook": ("docs/lab.py", "print(", "print('new', "),
    "data file": ("docs/data/words.csv", "apple", "pears"),
    "module that a notebook imports": ("docs/helper.py", "north", "south"),
    "module that a figure imports": (f"{PACKAGE}/maths/examples.py", "[2, 4, 5, 4, 5]", "[2, 4, 5, 4, 6]"),
    "figure code": (f"{PACKAGE}/figures/drawings/line_parts.py", "across", "onward"),
    "figure style": (f"{PACKAGE}/figures/site.mplstyle", "font.size: 11", "font.size: 12"),
    "browser code": (f"{PACKAGE}/browser/page/copy.ts", '"Copied"', '"Got it"'),
    "stylesheet": (f"{PACKAGE}/theme/css/1-colours.css", "#fcfbf8", "#fcfbf7"),
    "template": (f"{PACKAGE}/theme/partials/footer.html", "Licences", "Notices"),
    "setting": ("mkdocs.yml", 'permalink: "#"', 'permalink: "§"'),
}


def fill(sandbox):
    """With its own copy of the package, which PYTHONPATH then puts first."""
    shutil.copytree(ROOT / PACKAGE, sandbox.root / PACKAGE, ignore=shutil.ignore_patterns("__pycache__"))
    sandbox.write("docs/index.md", PAGE.replace("```python", "```text"))
    sandbox.write("docs/lab.py", NOTEBOOK)
    sandbox.write("docs/helper.py", "WORD = 'north'\n")
    sandbox.write("docs/data/words.csv", "apple")
    sandbox.write("snippets/demo.py", "print('alpha')\n")
    return {"PYTHONPATH": str(sandbox.root / "scripts"), "GUIDE_CACHE": str(sandbox.root / ".cache")}


def edit(sandbox, name, old, new):
    text = (sandbox.root / name).read_text()
    assert old in text
    sandbox.write(name, text.replace(old, new))


def test_after_each_kind_of_change_a_warm_build_equals_a_cold_one(sandbox):
    variables = fill(sandbox)
    before = contents_of(sandbox.built(**variables))
    assert "notebook lab.py" not in sandbox.run("build", **variables).stdout
    for n, (kind, change) in enumerate(EDITS.items()):
        edit(sandbox, *change)
        warm = contents_of(sandbox.built(**variables))
        assert warm != before, kind
        assert warm == contents_of(sandbox.built(**variables | {"GUIDE_CACHE": str(sandbox.root / f"cold{n}")})), kind
        before = warm


def test_serve_shows_each_change_and_recovers_from_a_slip(sandbox, tab, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", fill(sandbox)["PYTHONPATH"])
    edit(sandbox, "docs/index.md", "$x$", "$\\betta$")
    slowly = {"timeout": 60_000}
    with serving(sandbox.root) as url:
        tab.goto(url)
        expect(tab.locator(".faults")).to_contain_text("docs/index.md:3: MathJax cannot read")
        edit(sandbox, "docs/index.md", "$\\betta$", "mended")
        expect(tab.get_by_text("Some mended words")).to_be_visible(**slowly)
        expect(tab.locator(".faults")).to_have_count(0)

        figure, drawing = tab.request.get(url + "figures/line-parts.svg").text(), EDITS["figure code"][0]
        edit(sandbox, drawing, "return figure", "return figur")
        expect(tab.locator(".faults")).to_contain_text("line_parts.py", **slowly)
        edit(sandbox, drawing, "return figur", "axes.set_title('new')\n    return figure")
        expect(tab.locator(".faults")).to_have_count(0, **slowly)
        assert tab.request.get(url + "figures/line-parts.svg").text() != figure

        edit(sandbox, "docs/index.md", "```text", "```python")
        expect(tab.locator("[data-program]")).to_be_visible(**slowly)
        edit(sandbox, *EDITS["snippet"])
        expect(tab.locator("[data-program]")).to_contain_text("omega", **slowly)

        tab.goto(url + "lab/")
        edit(sandbox, *EDITS["data file"])
        expect(tab.locator(".output")).to_contain_text("north pears", **slowly)


def test_two_builds_may_finish_the_same_job(tmp_path):
    job = Job("licences", "coursekit.ship.licences:gather")
    folder = tmp_path / Fingerprints().key(job)
    assert [perform(job, folder), perform(job, folder)] == [None, None]
    assert [path.name for path in tmp_path.iterdir()] == [folder.name]
