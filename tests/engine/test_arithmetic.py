from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursekit.check.printed import read_numbers
from coursekit.source.document import parse
from coursekit.source.source import page_source


def is_true(text):
    return not read_numbers(parse(page_source(Path("p.md"), text)))[1]


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (r"$0.775^2 \approx 0.6$", "$0.775^2 = 0.6$"),
        (r"$\sqrt{0.8} \approx 0.89$", r"$\sqrt{0.8} \approx 0.90$"),
        (r"$\frac12 = 0.5$", r"$\frac12 = 12$"),
        ("$-2^2 = -4$", "$(-2)^2 = -4$"),
        (r"$6/10 = \beta = 0.6$", r"$6/10 = \beta = 0.7$"),
        (r"$a = 1 + 1 = 2, \quad b = 3$", r"$a = 1, \quad b = 1 + 1 = 3$"),
        ("$0.05 < 1/10$", "$0.5 < 1/10$"),
        (r"$20\% = 0.2$", r"$20\% = 20$"),
        (r"$2\frac{1}{5} = 2.2$", r"$2\frac{1}{5} = 0.4$"),
        ("So 6/10 = 0.6, you see.", "So 6/10 = 0.7, you see."),
        ("(as 0.775² ≈ 0.6)", "(as 0.775² = 0.6)"),
        ("$1/2 = 0.5$", "$1/0 = 0$"),
        ("$6/10 = 0.6.$", "$6/10 = 0.7.$"),
        (r"$6/10 = 0.6 \text{ units}$", r"$6/10 = 0.7 \text{ units}$"),
        ("$(1, 2) - (1, 1) = (0, 1)$", "$(1, 2) - (1, 1) = (1, 0)$"),
        (
            r"$\begin{pmatrix}1 & 2\end{pmatrix}\begin{pmatrix}3 \\ 4\end{pmatrix} = 11$",
            r"$\begin{pmatrix}1 & 2\end{pmatrix}\begin{pmatrix}3 \\ 4\end{pmatrix} = 10$",
        ),
        (
            r"$\begin{aligned} a &= 1 + 2 \\ &= 3 \\ b &= 4 \end{aligned}$",
            r"$\begin{aligned} a &= 1 + 2 \\ &= 4 \end{aligned}$",
        ),
    ],
)
def test_printed_equalities_are_evaluated(true, false):
    assert is_true(true)
    assert not is_true(false)


def combine(parts):
    (a, x), (b, y), sign = parts
    if sign == "/" and y:
        return rf"\frac{{{a}}}{{{b}}}", x / y
    return {"+": (f"{a} + {b}", x + y), "-": (f"{a} - ({b})", x - y)}.get(sign, (rf"({a}) \times ({b})", x * y))


expressions = st.recursive(
    st.integers(-99, 99).map(lambda n: (str(n), Fraction(n))),
    lambda inner: st.tuples(inner, inner, st.sampled_from("+-*/")).map(combine),
    max_leaves=8,
)


@given(expressions)
def test_any_expression_equals_its_value_and_nothing_else(expression):
    tex, value = expression
    assert is_true(f"${tex} = {value}$")
    assert not is_true(f"${tex} = {value + 1}$")
