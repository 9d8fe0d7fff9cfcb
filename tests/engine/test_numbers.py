from fractions import Fraction

import pytest
from engine.one_page import outcome, page
from hypothesis import given
from hypothesis import strategies as st

from coursekit.check.printed import read_numbers
from coursekit.course import Vocabulary

NAMES = {"slope": Fraction("0.6"), "sxy": 6, "sxx": 10, "rse": 0.8**0.5, "residual": Fraction("-0.8"), "part": "3.10"}


def printed(document):
    return read_numbers(document, [], Vocabulary())[0]


def values(text):
    return [number.token.value for number in printed(page(text)) if number.needs_a_name]


def faults(text, comment=None):
    return list(map(str, outcome(text + (f"\n<!-- numbers\n>>> {comment}\n-->\n" if comment else ""), NAMES).faults))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"$\frac12$", "1 2"),
        (r"$-\frac{3}{4}$", "-3 4"),
        ("4-6 points, or 4–6", "4 6 4 6"),
        ("1,000 and $1{,}000$ but $(1,2)$", "1000 1000 1 2"),
        (r"20% and $20\%$", "0.2 0.2"),
        ("-0.8, −0.8, **-0.8** and (–0.8)", "-0.8 -0.8 -0.8 -0.8"),
        (r"$9.85 \times 10^{-9}$, 3e-4 and 2×10⁻³", "9.85e-9 3e-4 2e-3"),
        ("The slope is two. One input, and the two lines. Twenty-five rows, a fifth of it.", "2 25 1/5"),
        ("It is minus three, or three hundred, or ½.", "-3 300 1/2"),
        (r"$\beta_1 x^2 + \sum_{i=1}^n A^{-1} x^3$ in CS5100", ""),
        ("![falls to 2.4](plot2.svg) [see 7](a.md#part-9)", "2.4 7"),
        ('<img alt="about 5" width="300">', "5"),
        ("1. first\n2. second\n\n- 3 things", "3"),
        ("Where n<p the RSS is 17, but where n>p it is not.", "17"),
        ("A note.[^1] <https://example.org/7> and &#56;\n\n[^1]: It is 9.", "8 9"),
        ("<details><summary>In 3 steps</summary>\n\n~~4~~\n\n</details>\n\n    5", "3 4 5"),
        ("The total is\n42. That is all.", "42"),
        (r"$\text{seven}$", "7"),
        ("| a |\n|--:|\n| -2 |", "-2"),
        ("`rate = 0.5` and\n\n```text\n12\n```", "0.5 12"),
        (r"$4 - 0.6 \times 3 = 2.2$", "4 0.6 3 2.2"),
        (r"\$1,000 and .5", "1000 0.5"),
    ],
)
def test_every_way_of_writing_a_number_is_seen(text, expected):
    assert values(text) == [Fraction(value) for value in expected.split()]


@given(st.decimals(-(10**7), 10**7, places=3), st.sampled_from(["{:f}", "{:,f}", "${:f}$", "({:f})", "{:e}"]))
def test_any_decimal_is_read_exactly(value, form):
    assert values(f"It was {form.format(value)}.") == [value]


def test_a_wrong_number_is_reported_on_its_own_line():
    (fault,) = faults("Intro.\n\nSxy is 6,\nand the slope is 0.7.", "sxy, slope")
    assert fault.startswith("p.md:4: page says 0.7, computed 0.6\n")
    assert "Correct the page" in fault


def test_an_added_number_is_the_one_blamed():
    (fault,) = faults("It is 6,\nthen 42,\nthen 10.", "sxy, sxx")
    assert fault.startswith("p.md:2: page says 42, which nothing accounts for")


def test_a_comment_covers_only_the_block_above():
    assert [fault[:18] for fault in faults("It is 6.\n\nIt is 10.", "sxx")] == ["p.md:1: page says "]


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("0.89", "round(rse, 2)"),
        ("0.60 or 60%", "slope, slope"),
        ("0.894", "sig(rse, 3)"),
        ("Table 3.10", "part"),
    ],
)
def test_rightly_named_numbers_pass(text, comment):
    assert faults(text, comment) == []


@pytest.mark.parametrize(
    ("text", "comment", "said"),
    [
        ("0.89", "rse", "round(rse, 2)"),
        ("0.890", "round(rse, 2)", "computed 0.89"),
        ("0.8", "residual", "computed -0.8"),
        ("It is 3.1", "part", "computed 3.10"),
        ("0.7", "0.7", "does not name a quantity"),
        ("1.6", "slope + 1", "does not name a quantity"),
        ("-0.6", "-slope", "does not name a quantity"),
        ("0.7", "round(0.7, 1)", "does not name a quantity"),
        ("0.7", "'0.7'", "does not name a quantity"),
        ("7", "abs(7)", "does not name a quantity"),
        ("0.6", "slop", "Did you mean `slope`"),
        ("0.6", "slope, sxx", "does not print"),
        ("0.6", "slope,,", "cannot read"),
    ],
)
def test_wrongly_named_numbers_fail_with_advice(text, comment, said):
    (fault,) = faults(text, comment)
    assert said in fault


LINES = [
    "> 6",
    "- `a\n  b` 6",
    "[a\nb](x 'c') 6",
    "![a\nb](x) 6",
    "$a +\nb$ 6",
    "<b\nid=a>a</b> 6",
    "a  \n6",
    "| a |\n|-|\n| 6 |",
]
LINES += [
    "<div>\n<p>\n6</p></div>",
    "- a\n  - b\n\n  6",
    "```math\nx\n6\n```",
    "```text\n\n6\n```",
    "!!! note\n\n    6",
    "a\n6\n===",
]


@given(st.lists(st.sampled_from(LINES), min_size=1, max_size=8), st.sampled_from(["", "---\na: b\n---\n\n"]))
def test_every_number_is_placed_on_its_own_line_whatever_surrounds_it(blocks, front_matter):
    text = front_matter + "\n\nwords\n\n".join(blocks)
    document = page(text)
    found = [document.reading.line_at(number.token.offset) for number in printed(document)]
    assert found == [line for line, written in enumerate(text.split("\n"), 1) if "6" in written]
