"""Reads the split and the descent's settings, as a student typed them."""

from collections.abc import Mapping
from typing import NamedTuple

from regression_guide.reader.cells import split_number
from regression_guide.reader.choices import FileError
from regression_guide.reader.wording import quoted

MOST_EPOCHS = 1_000_000
MOST_PERCENT = 90
LARGEST_SEED = 2**32 - 1


class Settings(NamedTuple):
    test_share: float
    seed: int
    epochs: int
    rate: float | None  # None is a safe one
    loss: str


def typed_number(text: str, what: str, unit: str = "") -> float:
    number = split_number(text)
    if not number or number.money or number.unit not in ("", unit):
        raise FileError(f"{what} must be a number, and {quoted(text)} is not one.")
    return float(number.plain(number.marks[0]))


def whole_number(text: str, what: str, least: int, most: int) -> int:
    written = split_number(text)
    if written and written.is_in_doubt:  # a whole number has no decimals, so 1.000 is a thousand
        text = text.replace(".", ",")
    number = typed_number(text, what)
    if number % 1 or not least <= number <= most:
        raise FileError(f"{what} must be a whole number from {least} to {most:,}.")
    return int(number)


def read_settings(typed: Mapping[str, str]) -> Settings:
    percent = typed_number(typed["test"], "The test rows' percentage", "%")
    if not (percent == 0 or 1 <= percent <= MOST_PERCENT):
        raise FileError(
            f"The test rows are a percentage from 1 to {MOST_PERCENT}, or 0 for none. For a fifth, type 20."
        )
    rate = typed_number(typed["rate"], "The learning rate") if typed["rate"].strip() else None
    if rate is not None and not 1e-30 < rate < 1e30:
        raise FileError("The learning rate must be above 0, such as 0.01. Leave it empty to get a safe one.")
    seed = whole_number(typed["seed"], "The seed", 0, LARGEST_SEED)
    epochs = whole_number(typed["epochs"], "The number of epochs", 1, MOST_EPOCHS)
    return Settings(percent / 100, seed, epochs, rate, typed["loss"])
