import ast
import re
import time
from fractions import Fraction

import numpy as np
import pytest
from conftest import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st
from own_data import run_with
from pastes import DASHES, LAYOUTS, STYLES, number_lists, plain

PHONE = 38  # characters


def unwrapped(printed):
    return " ".join(printed.split())


def working(x, y):
    return run_with("by_hand.py", x=x, y=y).printed


def to_copy(printed):
    return "\n".join(re.findall(r"(?m)^  .*", printed.partition("\nMEANS")[0]))


@pytest.fixture(scope="module")
def paste(tmp_path_factory):
    def run(text, encoding="utf-8"):
        (path := tmp_path_factory.mktemp("pasted") / "points.txt").write_bytes(text.encode(encoding))
        return run_with("by_hand.py", path)

    return run


@pytest.fixture(scope="module")
def read():
    """Runs only the reader, which is quick enough for thousands of pastes. A refusal gives no points."""
    program = run_with("by_hand.py")

    def points_and_notes(text):
        notes = []
        try:
            return program["pasted"](text, notes), "\n".join(notes)
        except program["UnclearError"] as refusal:
            return None, str(refusal)

    return points_and_notes


def test_the_running_example():
    said = working([1, 2, 3, 4, 5], [2, 4, 5, 4, 5])
    results = ["Sxx = 3/5 = 0.6", "11/5 = 2.2", "ee = 12/5 = 2.4", "bb = 6", "0.894427", "[[5, 15], [15, 55]]"]
    results += ["[110, 30]", "det = 5 * 55 - (15)^2 = 50"]
    assert [result for result in results if result not in unwrapped(said)] == []


def test_decimals_and_thirds_stay_exact():
    assert "slope = Sxy / Sxx = 3\n" in working([0.1, 0.2, 0.3], [0.3, 0.6, 0.9])
    for y in ([0, "1/3", "2/3"], [0, 1 / 3, 1 - 1 / 3]):
        assert "slope = Sxy / Sxx = 1/3 = 0.3333333333 (rounded)" in unwrapped(working([0, 1, 2], y))
        assert "RSS = sum of ee = 0\n" in working([0, 1, 2], y)


def test_every_value_has_a_decimal_and_only_short_fractions_are_shown():
    whole = working([1, 2, 4, 7], [3, 5, 8, 12])
    assert "3.30952" in whole  # 139/42
    assert not re.search(r"\d/\d+(?!\d| =)", unwrapped(whole))
    assert not re.search(r"\d{5}/|/\d{4}", working([1.37, 2.91, 4.18, 7.7], [3.11, 5.73, 8.02, 12.9]))


TENTHS = st.integers(-999, 999).map(lambda n: n / 10)


@given(
    st.lists(st.tuples(TENTHS, TENTHS), min_size=3, max_size=80, unique_by=lambda point: point[0]),
    st.sampled_from(["\t", " ", ",", ", ", ";", " | "]),
    st.sampled_from(["", "x\ty\n", "Hours studied, Mark\r\n\r\n"]),
)
def test_any_pasted_columns_agree_with_numpy(paste, points, gap, heading):
    ran = paste(heading + "\n".join(f"{x:g}{gap}{y:g}" for x, y in points))
    expected = np.polyfit(*np.transpose(points), 1)[::-1]
    assert ran.numbers[-2:] == pytest.approx(expected, rel=1e-8, abs=1e-9)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff-1\t3\r\n2,5\t5\r\n4\t8\r\n",
        "x = −1, 2.5, 4\ny = 3, 5, 8",
        "x1\t-1\t2.5\t4\ny1\t3\t5\t8",
        "-1 5/2 4\n3 5 8",
        "(-1, 3), (2.5, 5), (4,8)",
        "| x | y |\n|---|---|\n| -1 | $3 |\n| 2.5 | $5 |\n| 4 | $8 |",
        "| **y** | **x** |\n|:-:|--:|\n| 3 | -1 |\n| 5 | 2.5 |\n| 8 | 4 |",
        "\\begin{array}{c|ccc}\n$x_i$ & $-1$ & \\frac{5}{2} & 4 \\\\ \\hline\n$y_i$ & 3 & 5 & 8\n\\end{array}",
        "Table 1: marks\nHours\tSales ($1000s)\n-1\t3\n2.5\t5\n4\t8\nSource: a survey",
        "Mark (y) Hours (x)\n3 -1\n5 2.5\n8 4",
        "Hours studied -1 2,5 4\nMark (%) 3 5 8",
        "i 1 2 3\nf(x) 3 5 8\nx -1 2.5 4",
        "x\tx^2\ty\txy\n-1\t1\t3\t-3\n2.5\t6.25\t5\t12.5\n4\t16\t8\t32",
        "\t\t\n\t-1\t3\t\n\t2.5\t5\t\n\t4\t8\t",
        "Data:\nx: -1, 2.5,\n4\ny: 3 5 8",
        "-1,3; 2.5,5; 4,8",
        "Fit a line to the points (-1, 3), (2.5, 5) and (4, 8).",
        "A(-1; 3) B(2,5; 5) C(4; 8)",
        "$\\{(-1, 3), (2.5, 5), (4, 8)\\}$",
        "X = np.array([-1, 2.5, 4]).reshape(-1, 1)  # hours\ny = np.array([3, 5, 8], dtype=float)",
        "X = [[-1], [2.5], [4]]\ny = [\n    3,\n    5,\n    8,\n]",
        'df = pd.DataFrame({"y": [3, 5, 8], "z": [0, 0, 1], "x": [-1, 2.5, 4]})',
        "data.frame(x = c(-1, 2.5, 4), y = c(3, 5, 8))",
        "x = [-1; 2.5; 4];\ny = [3; 5; 8]; % marks",
        "X = [-1 2.5 4]';\nY = [3;5;8];",
        "X = [-1; 2.5; 4]\nY = [3, 5, 8].'",
        "No.\tx\ty\n1.\t-1\t3\n2.\t2.5\t5\n3.\t4\t8",
    ],
)
def test_points_as_people_paste_them(paste, text):
    ran = paste(text)
    assert (ran["xs"], ran["ys"]) == ([-1, Fraction(5, 2), 4], [3, 5, 8])


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("1\t2\n3\t\n4\t5", "Line 2 needs an x and a y"),
        ("1 2 3\n4 5 6\n7 8 9", "Which is x, and which is y?"),
        ("l 2\n3 4\n5 7", "Line 1: 'l' is not a number"),
        ("1\t1,200\n2\t3\n3\t4", "comma in 1,200"),
        ("1 1e999999999\n2 3\n3 4", "not a number"),
        ("1 1/0\n2 3\n3 4", "not a number"),
        ("1 2\n" * 100_000, "The most is 500"),
        ("1 2\n" * 501, "The most is 500"),
        ("words alone", "at least two points"),
        ("1–2\n2 4\n3 5\n4 4", "Line 1 needs an x and a y"),
        ("1- 2\n2- 4\n3- 5", "Line 1 needs an x and a y"),
        ("\t2\t3\t4\n2\t4\t5\t", "Line 1 has an empty cell"),
        ("1\t1O\n2\t12\n3\t14", "'1O' is not in the same unit"),
        ("1\t66%\n2\t0.85\n3\t70%", "'66%' is not in the same unit as '0.85'"),
        ("1\t$5\n2\t€6\n3\t$7", "'€6' is not in the same unit as '$5'"),
        ("1 5 million\n2 900 thousand\n3 7 million", "Which is x"),
        ("x: 1.5, 2,3, 4\ny: 1, 2, 3", "'2,3' needs a decimal comma, but '1.5' needs a point"),
        ("Ann 1 2\nBo 2 5\nTotal 3 7", "Line 3 looks like a total"),
        ("x = np.log([1, 2, 3])\ny = [2, 4, 5]", "'np.log([1, 2, 3])' is not understood"),
        ("x = log ([1, 2, 3])\ny = [2, 4, 5]", "is not understood"),
        ("x = -np.array([1, 2, 3])\ny = [2, 4, 5]", "is not understood"),
        ("x = [1, 2, 3]\ny = [2, 4, 5] * 2", "Line 2: '* 2' is not understood"),
        ("(1, 2), (2, 4, (3, 5)", "a ( is never closed"),
    ],
    ids=lambda text: text[:30],
)
def test_a_doubtful_paste_gets_a_plain_sentence(paste, text, sentence):
    assert sentence in unwrapped(paste(text).printed)


@pytest.mark.parametrize(
    ("x", "y", "sentence"),
    [
        ([1, 2, 3], [1, 2], "x has 3 values but y has 2"),
        ([2, 2, 2], [1, 2, 3], "Every x is the same"),
        ([1, 2, 3], [4, 4, 4], "R^2 is undefined"),
        ([1, 2], [3, 5], "RSE is undefined"),
        ([], [], "at least two points"),
        ([1, "two"], [1, 2], "'two' is not a number"),
        ([1, float("nan")], [1, 2], "'nan' is not a number"),
        (5, [1, 2], "x must be a list"),
        ({1, 2}, [1, 2], "x must be a list"),
        ([1, 1e200], [1, 2], "too extreme"),
    ],
)
def test_awkward_data_gets_a_plain_sentence(x, y, sentence):
    assert sentence in unwrapped(working(x, y))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("x: –2, 0, 1, 3\ny: –3, 4, 5, 7", "y = 2.26923 + 1.96154 x"),
        ("month,profit\n1,($200)\n2,$400\n3,$500", "+ 350 x"),
        ("x;y\n1,5;1.200\n2,5;2.400\n3,5;950", "- 125 x"),
        ("y: 2 4 5 4 5\nx: 1 2 3 4 5", "y = 2.2 + 0.6 x"),
        ("x = np.array([1, 2, 3])\ny = np.array([2, 4, 5])", "y = 0.666667 + 1.5 x"),
    ],
)
def test_signs_marks_and_names_reach_the_answer(paste, text, line):
    assert paste(text).printed.splitlines()[1].endswith(line)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("mark y\thours\n2\t1\n4\t2\n5\t4", "x is column 2, called 'hours'.\ny is column 1, called 'mark y'."),
        ("1 2 4\n2 4 5", "x is row 1.\ny is row 2.\nTo swap them"),
        ("(1, 2), (3, 5)", "x is number 1 in each pair."),
        ("id x y\n7 1 2\n8 2 4\n9 4 5", "Column 1, which starts with '7', was left out."),
        ("x = [1, 2, 4]  # and 5\ny = [2, 4, 5]", "Passed over on line 1: '# and 5'."),
        ("1\t(200)\n2\t400\n3\t500", "'(200)' was read as -200."),
        ("1,5;1.200\n2,5;2.400\n3,5;950", "a comma, because of '1,5'.\n'1.200' was read as 1200."),
        ("1\t5%\n2\t6%\n3\t8%", "y is in '%'"),
        ("1;(1,5)\n2;2,5\n3;4", "'(1,5)' was read as -1.5."),
        ("1. 2. 3.\n2. 4. 5.", "x is row 1."),
    ],
)
def test_it_says_how_it_read_the_paste(paste, text, note):
    assert unwrapped(note) in unwrapped(paste(text).printed)


def test_it_says_whether_it_used_the_box_a_file_or_the_code(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("pasted.txt", "mine.txt"):
        (tmp_path / name).write_text("1 3\n2 5\n4 9")
    from_box = run_with("by_hand.py", "pasted.txt", x=[1, 2], y=[7, 7]).printed
    assert "y = 1 + 2 x" in from_box
    assert "from the box. To use the x and y lines in the code, empty the box." in unwrapped(from_box)
    assert "from mine.txt, not the x and y lines" in unwrapped(run_with("by_hand.py", "mine.txt").printed)
    assert "from the x and y lines in the code" in unwrapped(working([1, 2], [7, 7]))
    assert "lost.txt cannot be opened" in run_with("by_hand.py", "lost.txt").printed


@pytest.mark.parametrize(
    ("text", "advice", "answered", "ys"),
    [
        ("1 1,200\n2 2,400\n3 950", "delete it from every number", "1 1200\n2 2400\n3 950", [1200, 2400, 950]),
        ("1 1.500\n2 2.250\n3 3", "not change its value: 1.5000", "1 1.5000\n2 2.250\n3 3", [1.5, 2.25, 3]),
        ("1 2\n3 5", "x: 1; 3\ny: 2; 5", "x: 1; 3\ny: 2; 5", [2, 5]),
        ("1 2\n3 5", "x: 1; 2\ny: 3; 5", "x: 1; 2\ny: 3; 5", [3, 5]),
        ("x: 1,5, 2,5\ny: 3,5, 4,5", "x: 1,5; 2,5\ny: 3,5; 4,5", "x: 1,5; 2,5\ny: 3,5; 4,5", [3.5, 4.5]),
        ("1 4 2\n2 5 4\n3 7 5", "like this: skip x y", "skip x y\n1 4 2\n2 5 4\n3 7 5", [2, 4, 5]),
        ("a b c\n1 4 2\n2 5 4", "like this: skip x y", "skip x y\n1 4 2\n2 5 4", [2, 4]),
        ("y against x\n1 2\n2 4\n3 5", "Put y x or x y", "y against x\ny x\n1 2\n2 4\n3 5", [1, 2, 3]),
        ("- 1, 2\n- 2, 4\n- 3, 5", "If the dashes are bullets", "1, 2\n2, 4\n3, 5", [2, 4, 5]),
        ("(1,200)\t(2,400)\n(3,100)\t(4,500)", "its own line", "(1,200)\n(2,400)\n(3,100)", [200, 400, 100]),
    ],
)
def test_two_readings_get_a_question_whose_advice_works(read, text, advice, answered, ys):
    points, said = read(text)
    assert points is None
    assert unwrapped(advice) in unwrapped(said)
    assert read(answered)[0][1] == ys


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Q3. Fit a line to the points (1,2), (2,3), (3,5), (4,9) and predict y at x = 6.", "delete any words"),
        ("Fit a line to\n(1,2), (2,3), (3,5)\nand predict y at x = 6.", "delete any words"),
        ("1,2 2,3 3,5 4,9", "Put each point on its own line"),
        ("1. (1, 2)\n2. (2, 3)\n3. (3, 5)", "Delete the numbering"),
        ("Points:\n1)\t(1,2)\n2)\t(2,3)\n3)\t(3,5)", "Delete the numbering"),
        ("1. 2 3\n2. 4 5", "Delete the numbering"),
        ("- (1, 2)\n- (2, 3)\n- (3, 5)", "If the dashes are bullets"),
        ("x=1, y=2\nx=2, y=3\nx=3, y=5", "x is named more than once"),
        ("y = 2, x = 1\ny = 3, x = 2\ny = 5, x = 3", "y is named more than once"),
        ("x=1, 5\nx=2, 3", "x is named more than once"),
        ("1 2\n2 four\n3 5", "'four' is not a number"),
        ("1 2\n2 3\n3 5\n4 9\nTotal 10 19", "Line 5 looks like a total or a mean. If it is one, delete that row."),
        ("x,y\n1,2\n2,3\n3,5\nSum: 6, 10", "Line 5 looks like a total"),
        ("1.5 2.5", "at least two points"),
    ],
)
def test_a_refusal_names_its_cause_and_shows_a_form_that_works(paste, read, text, cause):
    said = paste(text).printed
    assert cause in unwrapped(said)
    assert max(map(len, said.splitlines())) <= PHONE
    assert read(to_copy(said))[0] == ([1, 2, 4], [2, 3.5, 9])


def test_a_question_with_its_own_examples_shows_no_others(paste):
    assert to_copy(paste("x y\n1 $200,000\n2 $950").printed).split() == ["$200000", "$200,0000"]


@pytest.mark.parametrize(
    "text", ["1 2\n2 4\n3 5", "1,2\n2,4\n3,5", "(1, 2), (2, 4), (3, 5)", "[1 2; 2 4; 3 5]", "A 1 2\nB 2 4\nC 3 5"]
)
def test_the_heading_that_it_offers_swaps_columns(paste, read, text):
    assert read(f"{to_copy(paste(text).printed)}\n{text}")[0] == ([2, 4, 5], [1, 2, 3])


@pytest.mark.parametrize("rows", [("1 2 3", "2 4 5"), ("1\t2\t3", "2\t4\t5"), ("[1, 2, 3]", "[2, 4, 5]")])
def test_the_labels_that_it_offers_swap_rows(read, rows):
    assert "type y: before the first and x: before the second" in read("\n".join(rows))[1]
    assert read("y: {}\nx: {}".format(*rows))[0] == ([2, 4, 5], [1, 2, 3])


def test_a_last_point_that_could_be_a_total_is_raised_before_the_answer(paste):
    points = "1 2\n2 3\n3 5\n4 9\n"
    assert unwrapped(paste(points + "10 19").printed).startswith(
        "CHECK THIS FIRST Is the last point, (10, 19), a total?"
    )
    assert paste(points + "10 20").printed.startswith("THE ANSWER")


ANY_SIZE = st.builds("{}e{}".format, st.integers(-(10**12), 10**12), st.integers(-15, 15)) | TENTHS


@given(st.lists(st.tuples(ANY_SIZE, ANY_SIZE), min_size=2, max_size=6))
def test_all_but_the_tables_fits_a_phone_and_is_ascii(paste, points):
    said = paste("x;y\n" + "\n".join(f"{x};{y}" for x, y in points)).printed
    without_tables = re.sub(r"(?ms)^ +x +y .*?^sum .*?$", "", said)
    assert max(map(len, without_tables.splitlines())) <= PHONE
    assert said.isascii()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_windows_keeps_its_dashes(paste, encoding):
    assert paste("x\ty\r\n–1\t£3\r\n2\t–£5\r\n4\t£8", encoding)["ys"] == [3, -5, 8]


@pytest.mark.parametrize(
    "text",
    ["1 2\n" * 1_000_000, "(1, 2), " * 10_000, "1 " * 20_000 + "\n" + "2 " * 20_000, "x = [" + "[1], " * 9_000 + "]"],
    ids=lambda text: text[:10],
)
def test_a_huge_paste_is_refused_quickly(read, text):
    began = time.process_time()
    points, said = read(text)
    assert time.process_time() - began < 1
    assert (points, said) == (None, "The most is 500 points. Use fit_csv.py for more.")


def test_it_has_only_the_syntax_of_python_3_9():
    tree = ast.parse((ROOT / "snippets/by_hand.py").read_text("utf-8"), feature_version=(3, 9))
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"


def points_of(values):
    return st.lists(st.tuples(values, values), min_size=3, max_size=8)


@pytest.mark.parametrize("style", STYLES)
@settings(max_examples=25)
@given(points_of(st.integers(-200_000_000, 200_000_000).map(lambda n: Fraction(n, 100)) | st.integers(-9, 999)))
def test_points_in_any_layout_and_style_come_back_exactly(read, style, points):
    xs, ys = ([Fraction(value) for value in values] for values in zip(*points, strict=True))
    write, layouts = STYLES[style]
    for layout in layouts.values():
        text = layout([*map(write, xs)], [*map(write, ys)])
        assert read(text)[0] == (xs, ys), text


def orders_of(xs, ys):
    """The values as they would stand in two rows or two columns, with either first."""
    for first, second in [(xs, ys), (ys, xs)]:
        yield first + second
        yield [value for point in zip(first, second, strict=True) for value in point]


def is_confirmed(text, points, said):
    if points is None:
        return len(said.split()) > 4
    words = re.findall(r"(?m)(?:called|Passed over on line \d+:) '(.*)'\.$", said)
    return any(order in number_lists(text, words) for order in orders_of(*points))


# The oracle reads every number, so it cannot judge a table with a column that is rightly left out.
TWO_SERIES = [name for name in LAYOUTS if name not in ("a column of names", "a third column")]
SLIPS = ["", *DASHES, *"+()[]{}", *"aelOxy", *"07", *".,/ \t\n"]


@pytest.mark.parametrize("layout", TWO_SERIES)
@settings(max_examples=150)
@given(points_of(st.integers(-999, 999).map(lambda n: Fraction(n, 10))), st.data())
def test_a_damaged_paste_is_refused_or_read_with_nothing_dropped(read, layout, points, data):
    text = LAYOUTS[layout](*([plain(value) for value in values] for values in zip(*points, strict=True)))
    start = data.draw(st.integers(0, len(text)))
    end = start + data.draw(st.sampled_from([0, 1]))
    damaged = text[:start] + data.draw(st.sampled_from(SLIPS)) + text[end:]
    assert is_confirmed(damaged, *read(damaged)), damaged


@pytest.mark.parametrize("text", ["–1 2\n2 4\n3 5", "1 (2\n2 4\n3 5", "1 2k\n2 4\n3 5", "1 2\n2 4\n3 5 6"])
def test_the_oracle_notices_a_sign_bracket_letter_or_cell_that_was_dropped(text):
    assert is_confirmed("1 2\n2 4\n3 5", ([1, 2, 3], [2, 4, 5]), "")
    assert not is_confirmed(text, ([1, 2, 3], [2, 4, 5]), "")
