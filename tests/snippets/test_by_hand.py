import random
import re
from fractions import Fraction

import numpy as np
import pytest
from conftest import ROOT
from student import run_as_student


@pytest.fixture
def working(tmp_path):
    def run(x, y):
        code = (ROOT / "snippets/by_hand.py").read_text()
        code = re.sub(r"(?m)^y = \[.*", f"y = {y}", re.sub(r"(?m)^x = \[.*", f"x = {x}", code))
        done = run_as_student(tmp_path, code)
        assert "Traceback" not in done.stderr
        return done.stdout + done.stderr

    return run


def test_the_running_example(working):
    said = working([1, 2, 3, 4, 5], [2, 4, 5, 4, 5])
    for result in (
        "Sxx = 3/5 = 0.6",
        "11/5 = 2.2",
        "ee = 12/5 = 2.4",
        "bb = 6",
        "0.894427",
        "[[5, 15], [15, 55]]",
        "[110, 30]",
    ):
        assert result in said


def test_decimals_and_thirds_stay_exact(working):
    assert "slope = Sxy / Sxx = 3\n" in working([0.1, 0.2, 0.3], [0.3, 0.6, 0.9])
    assert "slope = Sxy / Sxx = 1/3, about 0.333333" in working([0, 1, 2], [0, "1/3", "2/3"])
    assert "slope = Sxy / Sxx = 1/3, about 0.333333" in working([0, 1, 2], "[0, 1/3, 2/3]")


@pytest.mark.parametrize("seed", range(5))
def test_any_data_agrees_with_numpy(working, seed):
    rng = random.Random(seed)
    x, y = ([rng.randint(-999, 999) / 10 for _ in range(7)] for _ in range(2))
    found = re.search(r"det = \[(.*), (.*)\]", working(x, y)).groups()
    assert [Fraction(value) for value in found] == pytest.approx(np.polyfit(x, y, 1)[::-1])


@pytest.mark.parametrize(
    ("x", "y", "sentence"),
    [
        ([1, 2, 3], [1, 2], "x has 3 values but y has 2"),
        ([2, 2, 2], [1, 2, 3], "Every x is the same"),
        ([1, 2, 3], [4, 4, 4], "R^2 is undefined"),
        ([1, 2], [3, 5], "RSE is undefined"),
        ([], [], "at least two points"),
        ([1, "two"], [1, 2], "'two' is not a number"),
    ],
)
def test_awkward_data_gets_a_plain_sentence(working, x, y, sentence):
    assert sentence in working(x, y)
