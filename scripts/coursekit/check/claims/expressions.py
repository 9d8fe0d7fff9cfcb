"""Expressions that stand alone. One that states a result must be named: `<!-- equals: freedom -->`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from coursekit.check.claims.cases import Example
from coursekit.check.claims.judge import Failure, judge
from coursekit.check.claims.syntax import Side, name_of
from coursekit.check.claims.trees import symbol


def states_a_result(side: Side, examples: Iterable[Example]) -> bool:
    """Letters that the course does not know, as in a + b, state nothing about it."""
    known = {name for example in examples for name in example.names}
    return not side.is_one_term and any(node.names & known for node in side.symbols)


def as_side(name: str) -> Side:
    return Side("=", name, (), (), symbol(name))


def differs(side: Side, name: str, examples: Sequence[Example]) -> Failure | None:
    return judge(replace(side, relation="="), as_side(name), examples)


def names_for(side: Side, examples: Sequence[Example]) -> list[str]:
    """Every symbol that it equals, with plain words first."""
    names = sorted({name for example in examples for name in example.names}, key=lambda name: ("\\" in name, name))
    return [name for name in names if "∂" not in name and not differs(side, name, examples)]


def match(
    sides: Sequence[tuple[Side, Sequence[Example]]], written: Sequence[str]
) -> Iterator[tuple[int, Failure | None]]:
    """Pairs the names, in order, with the expressions. One that states no result may be passed over.

    Gives the place of each expression that has or needs a name, and what is amiss with it.
    A name that is left over comes last, with the place after the last.
    """
    names = [name_of(name) for name in written]
    needed = [states_a_result(*one) for one in sides]
    for place, (side, examples) in enumerate(sides):
        if needed[place]:
            yield (
                place,
                differs(side, names.pop(0), examples) if names else Failure(f"nothing says what {side.written} equals"),
            )
        elif len(names) > sum(needed[place:]) and not differs(side, names[0], examples):
            names.pop(0)
            yield place, None
    for name in names:
        yield len(sides), Failure(f"no expression in the block above equals {name}")
