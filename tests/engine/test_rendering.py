import posixpath
from pathlib import Path
from urllib.parse import urljoin

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursekit.execute.needs import file_names
from coursekit.formulas.typeset import Typesetter
from coursekit.pages.styles import Stylesheet
from coursekit.source.links import relative
from coursekit.source.parse import parse
from coursekit.source.python import mentions
from coursekit.source.source import notebook_source, page_source

paths = st.lists(st.sampled_from(["a", "b", "cd"]), max_size=3).map(lambda parts: "".join(f"{part}/" for part in parts))


@given(paths, st.sampled_from(["", "x.svg"]), paths)
def test_a_relative_address_leads_to_its_target(folder, name, start):
    assert urljoin(f"http://host/{start}", relative(folder + name, start)) == posixpath.join(
        "http://host/", folder + name
    )


def test_dollars_inside_code_and_comments_are_not_formulas():
    document = parse(page_source(Path("p.md"), "`$a$` <!-- $b$ --> \\$ $c$ $`e`$\n\n```sh\n$d$\n```\n"))
    assert [formula.text for formula in document.formulas] == ["c", "e"]


def test_a_notebook_keeps_its_line_numbers_and_a_string_starts_no_cell():
    source = notebook_source(Path("n.py"), "# %%\nx = '''\n# %% not\n'''\n# %% [markdown]\n# One\n#\n# Two\n")
    reading = parse(source).reading
    assert (len(source.cells), reading.line_at(reading.prose.index("Two"))) == (2, 8)


@pytest.mark.parametrize(
    ("code", "libraries"),
    [
        ("import numpy as np, pandas as pd", {"numpy", "pandas"}),
        ("from scipy.stats \\\n    import t; import os", {"scipy"}),
        ("if True: import numpy\n'''\nimport pandas\n'''\n# import scipy", {"numpy"}),
        ("%matplotlib inline\nimport pandas", {"pandas"}),
    ],
)
def test_imports_are_read_as_python_reads_them(code, libraries):
    assert mentions(code).libraries == libraries


def test_a_file_counts_only_where_the_code_names_it():
    code = '"""Not a.csv."""\nopen("./b.csv")  # nor c.csv'
    assert file_names(mentions(code)) & {"a.csv", "b.csv", "c.csv"} == {"b.csv"}


def test_a_label_belongs_to_its_own_formula():
    typesetter = Typesetter()
    assert [typesetter[rf"{letter} \label{{a}}", True].text for letter in "xy"] == ["x", "y"]
    typesetter.close()


@pytest.mark.parametrize(
    ("tex", "text"), [("R^2", "R²"), (r"\beta_1 = -2x", "β₁ = −2x"), (r"\frac{a+b}{c}", "(a + b)/c"), (r"X^TX", "XᵀX")]
)
def test_a_formula_has_a_plain_reading(tex, text):
    typesetter = Typesetter()
    assert typesetter[tex, False].text == text
    typesetter.close()


def test_a_page_gets_only_the_rules_and_variables_that_it_uses():
    theirs = ":root{--md-a:1;--md-b:2}.used{top:var(--md-a)}.unused,.used p{left:0}@media print{.unused{top:0}}"
    ours = ".used .added-by-script { right: 0; } .other { bottom: 0; }"
    sheet = Stylesheet(theirs, ours)
    css = sheet.select(sheet.needed_by('<div class="used">class="unused"</div>'))
    assert css == ":root{--md-a:1;}.used{top:var(--md-a)}.used .added-by-script{right:0}"
