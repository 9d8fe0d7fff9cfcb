"""Slips in and around formulas that would otherwise be published."""

import re
from collections.abc import Iterator

from coursekit.formulas.typeset import Typesetter, tex_of
from coursekit.source.document import Document, Part
from coursekit.source.faults import Fault

STRAY = {
    r"\$": (
        "this $ does not open or close a formula",
        "Write $x$, with no space just inside the dollars and no blank line between them. For money, write \\$.",
    ),
    r"\\[(\[]": ("\\( and \\[ do not start a formula here", "Write $x$ in a sentence, or use a ```math fence."),
    r"\\[a-zA-Z]{2,}": ("this TeX command is outside a formula", "Put it between dollars, as in $\\beta$."),
    r"(?m)^[ \t]*```": ("this fence is never closed", "End it with a line of three backticks."),
    r"<!--": ("this comment is never closed", "End it with -->."),
    r"(?m)^[ \t]*-+8<-+": ("this include would be published as text", "See docs/contributing/recipes.md for snippets."),
}


def formula_faults(document: Document, part: Part, typesetter: Typesetter) -> Iterator[Fault]:
    text = document.text
    line = text[text.rfind("\n", 0, part.start) + 1 : part.start]
    if part.kind == "display":
        above, below = text[max(0, part.start - 200) : part.start], text[part.end : part.end + 200]
        if not (re.search(r"(\A|\n[ \t]*\n)\s*\Z", above) and re.match(r"\s*(\Z|\n[ \t]*\n|\n\s*<!--)", below)):
            yield document.fault(part.start, "a $$ block needs a blank line before and after it")
    if part.kind == "inline" and re.search(r"(?<!\\)\|", part.body) and ("|" in line or in_table(document, part)):
        advice = "Write \\lvert x \\rvert, or \\mid."
        yield document.fault(part.start, "a bare | in a formula splits its table cell", advice)
    if found := re.search(r"(?<!\\)%", part.body):
        yield document.fault(part.body_start + found.start(), "a bare % hides the rest of the formula", "Write \\%.")
    elif error := typesetter[tex_of(part)].error:
        command = re.search(r"\\[a-zA-Z]+", error)
        within = max(0, part.body.find(command[0])) if command else 0
        yield document.fault(part.body_start + within, f"MathJax cannot read this formula: {error}")


def in_table(document: Document, part: Part) -> bool:
    above = document.prose[document.prose.rfind("\n\n", 0, part.start) + 1 : part.start]
    return bool(re.search(r"-:? *\| *:?-", above))


def tex_faults(document: Document, typesetter: Typesetter) -> Iterator[Fault]:
    formulas = [part for part in document.parts if part.is_formula]
    typesetter.typeset(tex_of(part) for part in formulas)
    for part in formulas:
        yield from formula_faults(document, part, typesetter)
    for pattern, (problem, advice) in STRAY.items():
        if found := re.search(pattern, document.prose):
            yield document.fault(found.start(), problem, advice)
