"""Lines a block's printed numbers up with the values that its comment names."""

import difflib
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest

from coursekit.check.names import Named
from coursekit.check.printed import Printed


def agrees(printed: Printed, named: Named) -> bool:
    if isinstance(named.value, str):
        return printed.token.text == named.value
    return printed.token.value == named.value and named.places in (None, printed.token.places)


def paired(printed: Sequence[Printed], named: Sequence[Named]) -> list[tuple[Printed, Named]] | None:
    """Every name with its number, in order, passing over only numbers that need no name. None if there is no way."""
    ways: dict[int, list[tuple[Printed, Named]]] = {0: []}  # by how many names they have used
    for number in printed:
        onward = {} if number.needs_a_name else dict(ways)
        for used, pairs in ways.items():
            if used < len(named) and agrees(number, named[used]):
                onward[used + 1] = [*pairs, (number, named[used])]
        ways = onward
    return ways.get(len(named))


def reordered(printed: Sequence[Printed], named: Sequence[Named]) -> list[Named] | None:
    """The names in the order that the page now has, if nothing but the order differs."""
    left, order = list(named), []
    for number in printed:
        if found := next((name for name in left if agrees(number, name)), None):
            left.remove(found)
            order.append(found)
        elif number.needs_a_name:
            return None
    return None if left else order


def mismatches(printed: Sequence[Printed], named: Sequence[Named]) -> Iterator[tuple[Printed | None, Named | None]]:
    """As few as will explain why the two do not pair, so that a fault lands on the odd one out."""
    needed = [number for number in printed if number.needs_a_name]
    pairs: list[tuple[Printed | None, Named | None]] = []
    if candidates := next((one for one in (needed, printed) if len(one) == len(named)), None):
        pairs += zip(candidates, named, strict=True)
    else:
        seen: list[Fraction | str] = [n.token.text if n.token.value is None else n.token.value for n in printed]
        matcher = difflib.SequenceMatcher(None, seen, [name.value for name in named], autojunk=False)
        for kind, a, b, c, d in matcher.get_opcodes():
            odd = [n for n in printed[a:b] if n.needs_a_name] if kind != "equal" and b - a > d - c else printed[a:b]
            pairs += zip_longest(odd, named[c:d])
    return ((number, name) for number, name in pairs if not (number and name and agrees(number, name)))
