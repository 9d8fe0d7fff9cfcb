"""`sync` copies code between programs, and the check holds each copy to its original."""

import re
import subprocess
import sys

import pytest
from sandbox import is_reported

WATER = "# As a share of the flour.\nWATER = 0.7"
SALT = "SALT: float = 0.02"
WEIGH = "# Scales are slow.\n@cache\ndef weigh(flour):\n    return flour * (1 + WATER)  # no salt"
TIN = "class Tin:\n    size = 2"
OVEN = f'''"""Bakes."""

from functools import cache

{WATER}
{SALT}


{WEIGH}


# Things to bake in


{TIN}


if __name__ == "__main__":
    print(weigh(100))
'''
PAGE = '# Home\n\n```python title="loaf.py"\n```\n\n```python title="oven.py"\n```\n'


def region(source):
    return f"# Copied from {source}\n# End of copy\n"


def loaf(source):
    return f"from functools import cache\n\n{region(source)}\nprint(weigh(10))\n"


def copied(text):
    return re.search(r"(?s)# Copied from [^\n]*\n(.*?)\n+# End of copy [0-9a-f]{6}\n", text)[1]


@pytest.fixture
def bakery(sandbox):
    sandbox.write("docs/index.md", PAGE)
    sandbox.write("snippets/oven.py", OVEN)
    sandbox.write("snippets/loaf.py", loaf("oven.py: weigh, WATER"))
    assert sandbox.sync() == "updated snippets/loaf.py\nupdated docs/index.md"
    return sandbox


def test_one_sync_copies_the_names_in_their_own_order_and_shows_the_result_in_the_page(bakery):
    assert copied(bakery.read("snippets/loaf.py")) == f"{WATER}\n\n\n{WEIGH}"
    assert bakery.read("snippets/loaf.py") + '```\n\n```text title="Output"\n17.0\n' in bakery.read("docs/index.md")
    assert "agree" in bakery.check()
    assert bakery.sync() == "Every page already matches its programs."


def test_a_whole_module_comes_without_its_docstring_imports_and_main_block(bakery):
    bakery.write("scripts/baking/kitchen/oven.py", OVEN)
    bakery.write("snippets/loaf.py", loaf("baking/kitchen/oven.py"))
    bakery.sync()
    assert (
        copied(bakery.read("snippets/loaf.py")) == f"{WATER}\n{SALT}\n\n\n{WEIGH}\n\n\n# Things to bake in\n\n\n{TIN}"
    )


def test_a_change_to_the_original_stops_check_and_build_until_the_next_sync(bakery):
    assert "agree" in bakery.check()
    bakery.edit("snippets/oven.py", "0.7", "0.5")
    for said in (bakery.check(), bakery.build()):
        assert "snippets/loaf.py:3: this copy of snippets/oven.py is out of date\n    Run `make sync`" in said
    bakery.sync()
    assert "WATER = 0.5" in bakery.read("snippets/loaf.py")
    assert "agree" in bakery.check()


@pytest.mark.parametrize("original", ["0.7", "0.9"])
def test_an_edited_copy_is_kept_and_the_advice_leads_to_the_original(bakery, original):
    bakery.edit("snippets/loaf.py", "0.7", "0.6")
    bakery.edit("snippets/oven.py", "0.7", original)
    edited = bakery.read("snippets/loaf.py")
    for said in (bakery.check(), bakery.sync()):
        assert is_reported(said, "snippets/loaf.py:5", "was edited here")
        assert "Make your change in snippets/oven.py" in said
    assert bakery.read("snippets/loaf.py") == edited
    bakery.edit("snippets/oven.py", original, "0.6")
    bakery.sync()
    assert "agree" in bakery.check()


def test_markers_put_around_other_code_do_not_lose_it(bakery):
    own = loaf("oven.py: weigh").replace("# End", "weigh = abs\n# End")
    bakery.write("snippets/loaf.py", own)
    assert is_reported(bakery.sync(), "snippets/loaf.py:4", "was edited here")
    assert bakery.read("snippets/loaf.py") == own


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        (region("stove.py"), 1, "there is no snippets/stove.py"),
        (region("baking/stove.py"), 1, "there is no scripts/baking/stove.py"),
        (region("../snippets/oven.py"), 1, "there is no"),
        (region("oven.py: weigh, size"), 1, "oven.py does not define size"),
        (region("loaf.py: weigh"), 1, "would copy the copy at line 3 of loaf.py"),
        ("\n# Copied from oven.py\n", 2, "never closed"),
        ("# Copied from oven.py\n" + region("oven.py"), 1, "never closed"),
        (region("oven.py Tin"), 2, "never opened"),
        ("if True:\n    # Copied from oven.py\n    # End of copy\n    pass\n", 2, "indented"),
    ],
)
def test_a_slip_in_the_markers_is_located_and_nothing_is_written(bakery, text, line, problem):
    bakery.write("docs/extra.py", text)
    for said in (bakery.check(), bakery.sync()):
        assert is_reported(said, f"docs/extra.py:{line}", problem)
    assert bakery.read("docs/extra.py") == text


def test_an_original_that_is_not_python_is_blamed_and_the_copy_is_kept(bakery):
    bakery.write("scripts/baking/oven.py", "WATER = 1\ndef weigh(:\n")
    bakery.edit("snippets/loaf.py", "oven.py: weigh, WATER", "baking/oven.py")
    assert is_reported(bakery.sync(), "scripts/baking/oven.py:2", "this is not Python")
    assert WEIGH in bakery.read("snippets/loaf.py")


def test_a_marker_in_a_string_and_a_note_of_credit_are_left_alone(bakery):
    bakery.write("docs/extra.py", f'# Copied from an old book\nHELP = """\n{region("oven.py")}"""\n')
    assert bakery.sync() == "Every page already matches its programs."


def test_the_formatter_leaves_every_copy_as_sync_wrote_it(bakery):
    befores = [
        "",
        '"""Bakes."""\n\n',
        "import os\n\n",
        "x = 1\n",
        "def f():\n    pass\n    # Later.\n\n\n",
        "# %%\n",
        "# %%\nx = 1\n\n# %%\n",
        "# %%\nx = 1\n\n# %% [markdown]\n# Words.\n\n# %%\n",
        "# %% [markdown]\n# Words.\n\n# %%\n",
        region("oven.py: SALT"),
        region("oven.py: SALT") + "\n",
    ]
    afters = ["", "y = 2\n", "\ny = 2\n", "\n\ndef g():\n    pass\n", "\n# %%\ny = 2\n"]
    sources = ["oven.py", "oven.py: Tin", "oven.py: WATER, SALT", "oven.py: weigh, SALT"]
    texts = [before + region(source) + after for before in befores for source in sources for after in afters]
    for number, text in enumerate(texts):
        bakery.write(f"docs/extra/case_{number}.py", text)
    assert bakery.sync().count("updated") == len(texts)
    ruff = [sys.executable, "-m", "ruff", "format", "--isolated", "--diff", "docs/extra"]
    done = subprocess.run(ruff, cwd=bakery.root, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_a_notebook_runs_a_copy_that_opens_a_cell(bakery):
    cells = f"# %% [markdown]\n# # Tins\n\n# %%\n{region('oven.py: Tin')}\n# %%\nassert Tin.size == 2\n"
    bakery.write("docs/tins.py", cells)
    assert bakery.sync() == "updated docs/tins.py"
    assert "agree" in bakery.check()
