"""No speed comes from stale or damaged results."""

import os
import shutil
import time

from playwright.sync_api import expect
from sandbox import contents_of

from benchmark.building import serving
from coursekit.execute import cache
from coursekit.ship import runtime
from coursekit.source.project import ENGINE

NOTEBOOK = '# %% [markdown]\n# # Lab\n\n# %%\nimport helper\nprint(helper.WORD, open("loaves.csv").read())\n'
FIGURE = "scripts/baking/figures/rising.py"
# Each with the files of the site that it must change.
EDITS = {
    "page": ("docs/dough.md", "The hydration", "This hydration", "dough/index.html"),
    "glossary": ("docs/index.md", "weight over", "mass over", "dough/index.html"),
    "snippet": ("snippets/double.py", "2 * 500", "3 * 500", "dough/index.html"),
    "data file": ("docs/data/loaves.csv", "rye", "oat", "lab/index.html"),
    "notebook": ("docs/lab.py", "print(", "print('new', ", "lab/index.html"),
    "module that a notebook imports": ("docs/helper.py", "north", "south", "lab/index.html"),
    "figure code": (FIGURE, "(4, 3)", "(4, 2)", "dough/index.html"),
    "module that a figure imports": ("scripts/baking/rise.py", "2", "3", "figures/rising.svg"),
    "figure style": ("scripts/baking/plots.mplstyle", "11", "12", "figures/rising.svg"),
    "setting": ("mkdocs.yml", 'permalink: "#"', 'permalink: "§"', "index.html"),
}
ENGINE_EDITS = {
    "browser/page/copy.ts": ('"Copied"', '"Got it"'),
    "theme/css/1-colours.css": ("#fcfbf8", "#fcfbf7"),
    "theme/partials/footer.html": ("Licences", "Notices"),
    "pages/headings.py": ("headerlink", "hooked"),
}


def fill(baking):
    baking.write("docs/lab.py", NOTEBOOK)
    baking.write("docs/helper.py", "WORD = 'north'\n")
    baking.write("scripts/baking/rise.py", "RISE = 2\n")
    baking.edit(FIGURE, "import FLOUR", "import FLOUR\nfrom baking \\\n    import rise")
    baking.edit(FIGURE, "2 * FLOUR", "rise.RISE * FLOUR")


def start_cache(baking, folder, monkeypatch):
    """Empty but for two of the three parts of Python, which take long to pack. Gives their keys."""
    baking.check()
    usual, keys = cache.Cache(baking.project.cache), [runtime.job(part).key for part in ("python", "numpy")]
    for key in keys:
        cache.Cache(folder).set(key, usual.get(key))
    monkeypatch.setenv("GUIDE_CACHE", str(folder))
    return keys


def test_each_kind_of_change_shows_and_the_warm_build_equals_a_cold_one(baking, monkeypatch, capfd):
    fill(baking)
    before = contents_of(baking.built())
    capfd.readouterr()
    assert (contents_of(baking.built()), capfd.readouterr().err) == (before, "")  # and no job ran
    for kind, (*change, shows_in) in EDITS.items():
        baking.edit(*change)
        baking.sync()
        after = contents_of(baking.built())
        assert after[shows_in] != before[shows_in], kind
        before = after
    assert ">1500\n<" in before["dough/index.html"].decode()
    start_cache(baking, baking.root / "cold", monkeypatch)
    assert contents_of(baking.built()) == before


def test_a_change_to_the_engine_shows(sandbox, tmp_path):
    engine = shutil.copytree(ENGINE, tmp_path / "code/coursekit")
    sandbox.write("docs/index.md", "# Home\n")
    before = None
    for name, (old, new) in {"__init__.py": ("", ""), **ENGINE_EDITS}.items():
        (engine / name).write_text((engine / name).read_text("utf-8").replace(old, new), "utf-8")
        assert sandbox.run("build", PYTHONPATH=str(engine.parent)).returncode == 0
        assert contents_of(sandbox.site) != before, name
        before = contents_of(sandbox.site)


def test_a_project_is_checked_against_its_own_code_and_data(baking):
    baking.write("docs/data/loaves.csv", "rye\n")
    baking.edit("scripts/baking/recipe.py", "300", "350")
    report = baking.check()
    assert "page says 3, computed 1" in report and "page says 300, computed 350" in report


def test_a_damaged_cache_heals_itself(baking, monkeypatch):
    spared = start_cache(baking, baking.root / "cache", monkeypatch)
    site, page = contents_of(baking.built()), baking.read("docs/dough.md")
    damage = [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b[:-9] + bytes([b[-9] ^ 1]) + b[-8:]]
    entries = [path for path in (baking.root / "cache").rglob("*") if path.is_file() and path.name not in spared]
    assert len(entries) > 8 and runtime.job("library").key in {path.name for path in entries}
    for n, path in enumerate(sorted(entries, key=os.path.getsize)):
        path.write_bytes(damage[n % 3](path.read_bytes()))
    baking.sync()
    assert baking.read("docs/dough.md") == page
    assert contents_of(baking.built()) == site


def test_old_entries_are_dropped_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_UNUSED", 2500)
    kept, now = cache.Cache(tmp_path), time.time()
    (tmp_path / "mine").touch()

    def left_after_dropping(days_unused):
        for key, days in days_unused.items():
            kept.set(key, bytes(1000))
            os.utime(kept.folder / key, (now, now - days * 86400))
        kept.drop_old(used_since=now - 1)
        return {path.name for path in tmp_path.rglob("*") if path.is_file()}

    assert left_after_dropping({"used": 0, "a": 1, "stale": 8}) == {"mine", "used", "a"}
    assert left_after_dropping({"b": 2, "c": 3}) == {"mine", "used", "a", "b"}


def test_a_build_drops_old_entries(sandbox):
    (kept := cache.Cache(sandbox.project.cache)).set(sandbox.root.parent.name, "stale")
    os.utime(kept.folder / sandbox.root.parent.name, (0, 0))
    sandbox.check()
    assert kept.get(sandbox.root.parent.name) is None


def test_two_builds_may_share_a_cache(sandbox, tmp_path):
    sandbox.write("docs/index.md", f"```python\n# {tmp_path.as_posix()}\n```\n")
    builds = [sandbox.start("build", "--out", out) for out in ("one", "two")]
    assert [build.communicate()[0].count("The site is in") for build in builds] == [1, 1]
    assert contents_of(sandbox.root / "one") == contents_of(sandbox.root / "two")


def test_serve_shows_each_change_and_recovers_from_a_slip(baking, tab):
    fill(baking)
    baking.edit("docs/dough.md", "The hydration", "$\\betta$")
    slowly = {"timeout": 60_000}
    with serving(baking.root) as url:
        tab.goto(url + "dough/")
        expect(tab.locator(".faults")).to_contain_text("docs/dough.md:5: MathJax cannot read")
        baking.edit("docs/dough.md", "$\\betta$", "Mended")
        expect(tab.get_by_text("Mended of all")).to_be_visible(**slowly)
        expect(tab.locator(".faults")).to_have_count(0)

        figure = tab.request.get(url + "figures/rising.svg").text()
        baking.edit(FIGURE, "return figure", "return figur")
        expect(tab.locator(".faults")).to_contain_text("rising.py", **slowly)
        baking.edit(FIGURE, "return figur", "figure.suptitle('new')\n    return figure")
        expect(tab.locator(".faults")).to_have_count(0, **slowly)
        assert tab.request.get(url + "figures/rising.svg").text() != figure

        baking.edit("scripts/baking/recipe.py", "300", "350")
        expect(tab.locator(".faults")).to_contain_text("page says 300, computed 350", **slowly)

        baking.edit(*EDITS["snippet"][:3])
        expect(tab.locator(".output")).to_contain_text("1500", **slowly)
        expect(tab.locator(".faults")).to_contain_text("make sync")

        tab.goto(url + "lab/")
        baking.edit(*EDITS["data file"][:3])
        expect(tab.locator(".output")).to_contain_text("north oat", **slowly)
