import posixpath
from urllib.parse import urljoin

import pytest
from coursekit.formulas.typeset import Typesetter
from coursekit.pages.styles import Stylesheet
from coursekit.source.document import notebook, rewrite, scan
from coursekit.source.links import relative
from hypothesis import given
from hypothesis import strategies as st

paths = st.lists(st.sampled_from(["a", "b", "cd"]), max_size=3).map(lambda parts: "".join(f"{part}/" for part in parts))


@given(paths, st.sampled_from(["", "x.svg"]), paths)
def test_a_relative_address_leads_to_its_target(folder, name, start):
    assert urljoin(f"http://host/{start}", relative(folder + name, start)) == posixpath.join(
        "http://host/", folder + name
    )


@given(st.lists(st.sampled_from(["$", "$$", "`", "```", "\n", "\n\n", "<!--", "-->", "\\", "x", " "])).map("".join))
def test_parts_never_overlap_and_cover_only_the_text(text):
    edges = [edge for part in scan(text) for edge in (part.start, part.end)]
    assert edges == sorted(edges)
    assert rewrite(text, lambda part: text[part.start : part.end]) == text


def test_dollars_inside_code_and_comments_are_not_formulas():
    kinds = [part.kind for part in scan("`$a$` <!-- $b$ --> \\$ $c$\n\n```sh\n$d$\n```\n")]
    assert kinds == ["code", "comment", "escape", "inline", "fence"]


def test_a_notebook_keeps_its_line_numbers(tmp_path):
    document = notebook(tmp_path, "# %%\nx = 1\n\n# %% [markdown]\n# One\n#\n# Two\n")
    assert document.line_at(document.text.index("Two")) == 7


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
    page = Stylesheet(theirs, ours).inlined('<style></style><div class="used"></div>')
    assert page.startswith("<style>:root{--md-a:1;}.used{top:var(--md-a)}.used .added-by-script{right:0}</style>")
