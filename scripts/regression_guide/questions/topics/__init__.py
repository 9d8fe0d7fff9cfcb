"""One module for each topic. Every `@kind` in it is a type of question."""

from coursekit.tutor.question import Kind

from regression_guide.questions.topics import categories, derive, descent, fit, interpret, line, matrix, residuals

MODULES = (line, fit, derive, matrix, descent, interpret, categories, residuals)
TITLES: dict[str, str] = {module.__name__.rpartition(".")[2]: module.TITLE for module in MODULES}
KINDS: dict[str, list[Kind]] = {
    topic: [value for value in vars(module).values() if isinstance(value, Kind)]
    for topic, module in zip(TITLES, MODULES, strict=True)
}
