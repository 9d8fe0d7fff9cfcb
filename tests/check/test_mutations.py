"""Damages the real pages one number at a time. The places are found here without the check's own reader."""

import random
import re
from dataclasses import replace

import pytest
from coursekit.check.run import Run
from coursekit.source.project import Project
from regression_guide.quantities import all_quantities

NOT_NUMBERS = re.compile(
    r"""<!--.*?--> | ^(`{3,})(?:diff|markdown)\n.*?^\1$ | ^```[^\n]* | \]\([^)]*\) | </?[a-z][^>]*> | ^\d+\.\s
    | _\{?(?:i=|j=)?\d | \^2 | \^\{-1\} | \(t\+1\)  # notation: β₁, x², an inverse
    | (?<![\\\w])[A-Za-z]\w*\d\w*                   # names: CS5100, Q2
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
CODE = re.compile(r"^```(python|text title=\"(Output|python)).*?^```$", re.DOTALL | re.MULTILINE)


def hidden(pattern, text):
    return pattern.sub(lambda found: re.sub(r"[^\n]", "\0", found[0]), text)


def digit_changes(text, rng):
    for found in re.finditer(r"\d", hidden(NOT_NUMBERS, hidden(CODE, text))):
        yield found.start(), found.end(), rng.choice([digit for digit in "0123456789" if digit != found[0]])


def sign_flips(text, rng):
    seen = hidden(NOT_NUMBERS, hidden(CODE, text))
    for found in re.finditer(r"(?:(?<=[ $(|])|(?<=\n))(?:([-−+]) ?)?(\d[\d.]*)", seen):
        is_bullet = found[1] and seen[found.start() - 1] == "\n" and found[0][1] == " "
        if float(found[2].rstrip(".").replace(".", "")) and not is_bullet:
            flipped = {"+": "-", None: "-"}.get(found[1], "+" if " " in found[0] else "")
            yield found.start(), found.start() + bool(found[1]), flipped


def added_numbers(text, rng):
    gaps = [found.start() for found in re.finditer(r"(?<=[a-z]) (?=[a-z])", hidden(NOT_NUMBERS, hidden(CODE, text)))]
    for at in rng.sample(gaps, min(len(gaps), 12)):
        yield at, at, f" {rng.choice(['7', '0.6', '2.2', '-1', '15%', 'seven'])}"


def changes_to_programs(text, rng):
    for block in re.finditer(
        r'^```(?:python|text) title="(?:\w+\.py|Output)"\n(.*?)^```$', text, re.DOTALL | re.MULTILINE
    ):
        if digits := [block.start(1) + found.start() for found in re.finditer(r"\d", block[1])]:
            at = rng.choice(digits)
            yield at, at + 1, str(9 - int(text[at]))


@pytest.fixture(scope="module")
def run():
    return Run(Project(), all_quantities())


def test_the_real_pages_pass(run):
    outcome = run.check()
    assert outcome.faults == []
    assert outcome.numbers > 700


@pytest.mark.parametrize(
    ("mutations", "at_least"),
    [(digit_changes, 1000), (sign_flips, 500), (added_numbers, 400), (changes_to_programs, 60)],
)
def test_every_mutation_is_caught(run, mutations, at_least):
    rng, tried, missed = random.Random(5100), 0, []
    for document in run.documents:
        for start, end, new in mutations(document.text, rng):
            tried += 1
            text = document.text[:start] + new + document.text[end:]
            if not run.check_document(replace(document, text=text)).faults:
                missed.append(f"{document.path.name}:{document.line_at(start)}: {text[start - 25 : start + 25]!r}")
    print(f"{tried - len(missed)} of {tried} caught")
    assert missed == []
    assert tried >= at_least
