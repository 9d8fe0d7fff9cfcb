"""Formulas that MathJax cannot draw as they were meant."""

import re
from collections.abc import Iterator

from coursekit.formulas.typeset import Tex, Typesetter, tex_of
from coursekit.source.document import Document
from coursekit.source.faults import Fault


def formulas_in(document: Document) -> list[Tex]:
    return [tex_of(passage.text, passage.kind == "display") for passage in document.formulas]


def formula_faults(document: Document, typesetter: Typesetter) -> Iterator[Fault]:
    for passage, tex in zip(document.formulas, formulas_in(document), strict=True):
        if found := re.search(r"(?<!\\)%", passage.text):
            yield document.fault(passage.start + found.start(), "a bare % hides the rest of the formula", "Write \\%.")
        elif error := typesetter[tex].error:
            command = re.search(r"\\[a-zA-Z]+", error)
            within = max(0, passage.text.find(command[0])) if command else 0
            yield document.fault(passage.start + within, f"MathJax cannot read this formula: {error}")
