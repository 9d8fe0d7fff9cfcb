"""What a contributor may write, and expect to work."""

import json
import re

import pytest
from benchmark.server import served
from conftest import Sandbox, contents_of

PAGE = """# Home

## Judging $R^2$

The slope $\\beta_1$ is 0.6, for \\$5.
<!-- numbers
>>> slope, n
-->

!!! note

    Still 0.6.
    <!-- numbers
    >>> slope
    -->

    And still inside.

```math
\\mathbf X = a \\tag{a}
```

```pycon
>>> for word in ["a"]:
...     print(word)
a
```
"""
NOTEBOOK = """# %% [markdown]
# # Lab
#
# See $\\beta_1$, [home](../index.md#judging-r2) and ![a dot](dot.svg).

# %%
import pandas as pd
pd.DataFrame({"name": ["<b>"], "value": [1.5]})
"""


def project(root, save=str.encode):
    sandbox = Sandbox(root)
    sandbox.write("docs/index.md", save(PAGE))
    sandbox.write("docs/notebooks/lab.py", save(NOTEBOOK))
    sandbox.write("docs/notebooks/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    return sandbox


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return project(tmp_path_factory.mktemp("authoring")).built()


def test_crlf_and_a_byte_order_mark_change_nothing(built, tmp_path):
    windows = project(tmp_path, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert contents_of(windows.built()) == contents_of(built)
    assert windows.run("check").stdout.startswith("3 numbers")


def test_comments_reach_neither_the_page_nor_the_search_index(built):
    html = (built / "index.html").read_text()
    assert re.search(r'<div class="admonition note">(?:(?!</div>).)*And still inside', html, re.DOTALL)
    for text in (html, (built / "assets/data/search-index.js").read_text()):
        assert "numbers" not in text


def test_a_notebook_is_an_ordinary_page(built):
    html = (built / "notebooks/lab/index.html").read_text()
    assert 'data-tex="\\beta_1"' in html
    assert 'href="../../#judging-r2"' in html
    assert 'src="../dot.svg"' in html
    assert "<td>&lt;b&gt;</td><td>1.5</td>" in html


def test_a_downloaded_notebook_carries_its_image_and_no_dead_link(built):
    cell = json.loads((built / "notebooks/lab.ipynb").read_text())["cells"][0]
    assert cell["source"].endswith("home and ![a dot](attachment:dot.svg).")
    assert list(cell["attachments"]["dot.svg"]) == ["image/svg+xml"]


def test_with_no_addresses_set_none_is_invented(built):
    html = (built / "index.html").read_text()
    assert "canonical" not in html
    assert "Edit this page" not in html


def test_copying_keeps_formulas_and_drops_prompts(built, tab):
    with served(built) as url:
        tab.goto(url)
        tab.get_by_role("button", name="Copy").click()
        assert tab.evaluate("navigator.clipboard.readText()") == 'for word in ["a"]:\n    print(word)\n'
        tab.get_by_text("The slope").select_text()
        tab.keyboard.press("Control+c")
        assert tab.evaluate("navigator.clipboard.readText()") == "The slope $\\beta_1$ is 0.6, for $5."
        assert tab.locator("mjx-container[display] > svg").bounding_box()["height"] > 10
