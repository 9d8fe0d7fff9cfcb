"""Shows the glossary's meanings as tooltips, at each term's first use in a section."""

import re
from dataclasses import dataclass
from html import escape

from coursekit.formulas.typeset import Typesetter
from coursekit.pages.formulas import write_as_text
from coursekit.source.document import Document
from coursekit.source.tree import Node, ancestors, replace, words

LEFT_ALONE = {
    "a", "abbr", "button", "code", "h1", "h2", "h3", "h4", "h5", "h6", "label", "mjx-container", "option", "script",
    "style", "summary", "textarea", "th",
}  # fmt: skip


@dataclass(frozen=True)
class Glossary:
    meanings: tuple[tuple[str, str], ...] = ()  # by term, in the singular and in lower case
    other_phrases: tuple[str, ...] = ()


def read_glossary(document: Document, other_phrases: tuple[str, ...], typesetter: Typesetter) -> Glossary:
    """The rows of a table whose first cells hold a bold term."""
    tree = document.tree()
    write_as_text(tree, typesetter)
    rows = [(row.css("td:first-child > strong"), row.css("td")) for row in tree.css("tr")]
    meanings = [(words(term[0]).lower().removesuffix("s"), words(cells[-1])) for term, cells in rows if term]
    return Glossary(tuple(meanings), other_phrases)


def any_of(phrases: tuple[str, ...]) -> str:
    return "|".join(r"[\s-]".join(map(re.escape, re.split("[ -]", phrase))) for phrase in phrases) or "(?!)"


def add_tooltips(tree: Node, glossary: Glossary) -> None:
    meanings = {term.replace("-", " "): meaning for term, meaning in glossary.meanings}
    pattern = re.compile(rf"\b(?!{any_of(glossary.other_phrases)})({any_of(tuple(meanings))})s?\b", re.IGNORECASE)
    explained: set[str] = set()
    for node in list(tree.traverse(include_text=True)):
        if node.tag == "h2":
            explained.clear()
        text = node.text_content or ""
        if not pattern.search(text) or any(outer.tag in LEFT_ALONE for outer in ancestors(node)):
            continue
        html, done = "", 0
        for found in pattern.finditer(text):
            if (term := re.sub(r"[\s-]", " ", found[1]).lower()) not in explained:
                explained.add(term)
                tooltip = f'<abbr title="{escape(meanings[term])}" tabindex="0">{escape(found[0])}</abbr>'
                html, done = html + escape(text[done : found.start()]) + tooltip, found.end()
        replace(node, html + escape(text[done:]))
