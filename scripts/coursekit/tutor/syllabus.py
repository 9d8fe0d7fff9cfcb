"""What a course tells the tutor."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from coursekit.check.claims.cases import Example
from coursekit.tutor.question import Kind

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Mistake(NamedTuple):
    name: str
    advice: str
    link: str  # an address from the top of the site


@dataclass(frozen=True)
class Topic:
    title: str
    kinds: list[Kind]


@dataclass(frozen=True)
class Syllabus:
    topics: Mapping[str, Topic]  # by their names in links and in stored progress
    mistakes: Mapping[str, Mistake]
    paper: Sequence[tuple[str, str]]  # the mock paper's questions, each by its topic and type
    general: Sequence[Example] = ()  # for the formulas that hold whatever a question's numbers are
    pictures: Callable[[], Iterable[tuple[str, "Figure"]]] = tuple  # each by its path in the site


def topics_in(*modules: ModuleType) -> dict[str, Topic]:
    """A topic is a module with a TITLE. Every `@kind` in it is a type of question."""
    return {
        module.__name__.rpartition(".")[2]: Topic(
            module.TITLE, [v for v in vars(module).values() if isinstance(v, Kind)]
        )
        for module in modules
    }
