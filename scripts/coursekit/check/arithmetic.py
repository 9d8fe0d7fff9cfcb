"""Evaluates the equalities and inequalities that a page prints between numbers."""

import math
import operator
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

import numpy as np

from coursekit.check.tokens import Token
from coursekit.rounding import decimal, rounded

ORDER = {"<": operator.lt, ">": operator.gt, r"\le": operator.le, r"\ge": operator.ge, r"\ne": operator.ne}
RELATIONS = {"=", r"\approx", *ORDER}
BREAKS = {",", ";", r"\quad", r"\qquad", r"\Rightarrow", r"\implies", r"\to", r"\tag", "\\\\"}
OPENS = {"(": ")", "{": "}", r"\begin{pmatrix}": r"\end{pmatrix}"}
ROOT_DIGITS = 60  # roots are the one inexact step; sides are compared to half as many places
LARGEST_POWER = 1000

Value = Any  # a Fraction, or a numpy array of them


class NotArithmeticError(Exception):
    """The side has a symbol in it, so it has no value."""


class Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens[::-1]

    def peek(self) -> str:
        return self.tokens[-1].text if self.tokens else ""

    def take(self, *texts: str) -> str:
        return self.tokens.pop().text if self.peek() in texts else ""

    def until(self, closer: str) -> Value:
        """An expression, or a list of them such as (2, 4, 5)."""
        items = [self.sum()]
        while self.take(","):
            items.append(self.sum())
        if not closer and self.peek() == r"\text" and self.tokens[0].text == "}":  # a unit, as in 0.6 \text{ cm}
            self.tokens = [token for token in self.tokens if token.is_number or token.text in "+-*/_"]
        if self.peek() != closer:
            raise NotArithmeticError
        del self.tokens[-1:]
        return items[0] if len(items) == 1 else np.array(items, dtype=object)

    def sum(self) -> Value:
        value = self.product()
        while sign := self.take("+", "-"):
            value = value + self.product() if sign == "+" else value - self.product()
        return value

    def product(self) -> Value:
        value = self.signed()
        while (sign := self.take("*", "/")) or self.peek() in (*OPENS, r"\frac", r"\sqrt"):
            right = self.signed()
            if sign == "/":
                value = value / right
            else:
                value = value @ right if np.ndim(value) == np.ndim(right) == 2 else value * right
        return value

    def signed(self) -> Value:
        if sign := self.take("+", "-"):
            return -self.signed() if sign == "-" else self.signed()
        value = self.atom()
        if self.take("^"):
            power = self.atom()
            if np.ndim(value) or np.ndim(power) or power.denominator != 1 or abs(power) > LARGEST_POWER:
                raise NotArithmeticError
            return value**power
        return value

    def atom(self) -> Value:
        if not self.tokens:
            raise NotArithmeticError
        token = self.tokens.pop()
        match token.text:
            case _ if token.value is not None:
                if self.peek() == r"\frac" and token.places == 0 and self.is_mixed_number():
                    return token.value + self.atom()
                return token.value
            case "(" | "{":
                return self.until(OPENS[token.text])
            case "|":
                return abs(self.until("|"))
            case r"\frac":
                return self.atom() / self.atom()
            case r"\sqrt":
                return Fraction(math.isqrt(math.floor(self.atom() * 100**ROOT_DIGITS)), 10**ROOT_DIGITS)
            case r"\begin{pmatrix}":
                rows = [[self.sum()]]
                while gap := self.take("&", "\\\\"):
                    if gap != "&":
                        rows.append([])
                    rows[-1].append(self.sum())
                if self.take(r"\end{pmatrix}"):
                    return np.array(rows, dtype=object)
        raise NotArithmeticError

    def is_mixed_number(self) -> bool:
        """Whether the fraction that comes next is two bare whole numbers, as in 2⅕."""
        texts = [token.text for token in reversed(self.tokens[-7:-1]) if token.text not in "{}"]
        return len(texts) > 1 and texts[0].isdigit() and texts[1].isdigit()


@dataclass(frozen=True)
class Side:
    relation: str  # what joins it to the side before
    tokens: list[Token]


def chains(tokens: list[Token]) -> Iterator[list[Side]]:
    """Runs such as a = b ≈ c. A new row that starts with a relation or a sign carries the run on."""
    chain, depth = [Side("", [])], 0
    for index, token in enumerate(tokens):
        if token.text in OPENS:
            depth += 1
        elif token.text in OPENS.values():
            depth -= 1
        if depth or token.text not in {*RELATIONS, *BREAKS, "&", "."}:
            chain[-1].tokens.append(token)
        elif token.text in RELATIONS:
            chain.append(Side(token.text, []))
        elif token.text in BREAKS:
            following = next((t.text for t in tokens[index + 1 :] if t.text not in ("&", r"\quad", r"\qquad")), "")
            if following not in {*RELATIONS, "+", "-"} or token.text in ",;":
                yield chain
                chain = [Side("", [])]
    yield chain


def holds(left: Value, relation: str, right: Value, printed: Side) -> bool:
    if np.size(left) != np.size(right):
        return False
    pairs = list(zip(np.ravel(left), np.ravel(right), strict=True))
    if relation in ORDER:
        return all(ORDER[relation](a, b) for a, b in pairs)
    if relation == "=":
        return all(abs(a - b) < Fraction(1, 10 ** (ROOT_DIGITS // 2)) for a, b in pairs)
    places = max(token.places for token in printed.tokens if token.is_number)
    return all(rounded(a, places) == rounded(b, places) for a, b in pairs)


@dataclass(frozen=True)
class Verdict:
    confirmed: set[int]  # offsets of the tokens in sides that were compared for equality
    wrong: list[tuple[int, str]]


def judge(tokens: list[Token]) -> Verdict:
    verdict = Verdict(set(), [])
    for chain in chains(tokens):
        valued = []
        for index, side in enumerate(chain if len(chain) > 1 else []):
            try:
                valued.append((index, side, Parser(side.tokens).until("")))
            except NotArithmeticError:
                continue
            except RecursionError:
                verdict.wrong.append((side.tokens[0].offset, "this is nested too deeply to be worked out"))
            except (ZeroDivisionError, ValueError):
                why = "it divides by zero, takes the root of a negative number, or has matrices that do not fit"
                verdict.wrong.append((side.tokens[0].offset, f"this cannot be worked out: {why}"))
        for (i, before, left), (j, after, right) in pairwise(valued):
            between = {side.relation for side in chain[i + 1 : j + 1]} - {"="} or {"="}
            if len(between) > 1:
                continue
            (relation,) = between
            if relation not in ORDER:
                verdict.confirmed.update(token.offset for token in (*before.tokens, *after.tokens))
            if not holds(left, relation, right, after):
                a, b = (", ".join(decimal(item) for item in np.ravel(value)) for value in (left, right))
                sign = relation.replace(r"\approx", "≈")
                verdict.wrong.append((after.tokens[0].offset, f"page says {sign} {b}, but the other side is {a}"))
    return verdict
