import runpy
import sys

import numpy as np
import pytest
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st

CLEAN = "x,z,y\n1,0.5,2\n2,1.5,4\n3,0.25,5\n4,2.5,4\n5,1.75,5.5\n6,3,7\n"
ROWS = np.array([line.split(",") for line in CLEAN.splitlines()[1:]], dtype=float)


@pytest.fixture
def fit(tmp_path, capsys, monkeypatch):
    """The printed values by name, or the message that stopped it."""

    def run(content, *columns):
        (path := tmp_path / "data.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        monkeypatch.setattr(sys, "argv", ["fit_csv.py", str(path), *(columns or ["y"])])
        try:
            runpy.run_path(str(ROOT / "snippets/fit_csv.py"), run_name="__main__")
        except SystemExit as stop:
            return stop.code
        rows = [line.split() for line in capsys.readouterr().out.splitlines()]
        return {row[0]: float(row[1]) for row in rows if len(row) == 2}

    return run


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        "\n,,\n" + CLEAN.replace("\n3", "\n\n,,\n  \n3") + "\n\n",
        CLEAN.replace("\n", ",\n"),
        "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_fit(fit, content):
    beta, (rss,), *_ = np.linalg.lstsq(np.column_stack([np.ones(6), ROWS[:, :2]]), ROWS[:, 2])
    expected = [*beta, rss, np.sqrt(rss / 3), 1 - rss / (6 * ROWS[:, 2].var())]
    assert fit(content) == pytest.approx(
        dict(zip(["intercept", "x", "z", "RSS", "RSE", "R^2"], expected, strict=True)), rel=1e-7
    )


def with_column(name, values):
    return "".join(f"{first},{line}\n" for first, line in zip([name, *values], CLEAN.splitlines(), strict=True))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (CLEAN.replace("0.25", "high"), "Column 'z', line 4: 'high' is not a plain number"),
        (CLEAN.replace("0.25", "NA"), "Column 'z', line 4: 'NA'"),
        (CLEAN.replace("0.25", "inf"), "Column 'z', line 4"),
        (CLEAN.replace("0.25", ""), "Column 'z', line 4: a value is missing"),
        (CLEAN.replace("0.25", '"1,250"'), "thousands separators"),
        (CLEAN.replace(",", ";").replace("0.25", "0,25"), "decimal commas"),
        ("My results\n\n" + CLEAN, "on line 3. Delete the title"),
        (with_column("", range(6)), "'Unnamed' looks like a saved index"),
        (with_column("Unnamed: 0", range(6)), "'Unnamed: 0' looks like a saved index"),
        (with_column("w", range(3, 15, 2)), "Column 'x' is collinear with ['w']"),
        (with_column("w", [7] * 6), "Column 'w' is constant"),
        (with_column("x", [3, 1, 4, 1, 5, 9]), "Two columns are called 'x'"),
        (CLEAN.replace("x,z,y", "z,y"), "more values than the header"),
        (CLEAN.replace("4,2.5,4", "4,2,5,4"), "line 5"),
        (CLEAN + "21,9.5,27.5\n", "Line 8 holds totals"),
        (CLEAN.replace("y", "sales"), "No header has 'y'"),
        ("x,z,y\n1,2,3\n", "too few"),
        ("", "empty"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
    ],
)
def test_anything_ambiguous_is_named_and_not_fitted(fit, content, said):
    assert said in fit(content)


def test_named_inputs_ignore_the_other_columns(fit):
    assert fit(with_column("note", "abcdef"), "y", "x")["x"] == pytest.approx(np.polyfit(ROWS[:, 0], ROWS[:, 2], 1)[0])
    assert "No column is called 'q'" in fit(CLEAN, "y", "q")


solve = runpy.run_path(str(ROOT / "snippets/fit_csv.py"))["fit"]


@given(st.integers(0, 999), st.integers(0, 9))
def test_a_large_offset_costs_no_accuracy(seed, power):
    inputs = np.random.default_rng(seed).integers(0, 50, (20, 2)) + 10.0**power
    beta, _ = solve(np.column_stack([inputs, inputs @ [2, -3]]), ["a", "b"])
    assert beta[1:] == pytest.approx([2, -3], rel=1e-7)
