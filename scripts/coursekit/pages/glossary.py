"""Shows the glossary's meanings as tooltips, at each term's first use in a section."""

import re
from html import escape

from coursekit.formulas.typeset import Typesetter, tex_of
from coursekit.source.document import Document, rewrite

Glossary = tuple[tuple[str, str], ...]  # each term with its meaning
ENTRY = re.compile(r"^\| *\*\*(.+?)\*\*.*?\| *(.+?) *\|$", re.MULTILINE)
LEFT_ALONE = (
    r"<(a|button|code|h\d|th|label|option|summary|script|mjx-container)\b.*?</\1>|<span "
    r"class=.file.*?</span>|<[^>]*>"
)


def read_glossary(document: Document, typesetter: Typesetter) -> Glossary:
    """The rows of a table whose first cells hold a bold term."""

    def readable(markdown: str) -> str:
        text = rewrite(markdown, lambda part: typesetter[tex_of(part)].text if part.is_formula else part.body)
        return re.sub(r"\[(.*?)\]\(.*?\)", r"\1", text).replace("*", "")

    return tuple((term, readable(meaning)) for term, meaning in ENTRY.findall(document.text))


def with_tooltips(html: str, glossary: Glossary) -> str:
    if not glossary:
        return html
    meanings = {term.lower().removesuffix("s"): meaning for term, meaning in glossary}
    terms = "|".join(re.escape(term).replace(r"\ ", r"[\s-]") for term in meanings)
    explained: set[str] = set()

    def replace(found: re.Match[str]) -> str:
        if found[1] == "h2":
            explained.clear()
        term = re.sub(r"[\s-]", " ", found[2] or "").lower()
        if not term or term in explained:
            return found[0]
        explained.add(term)
        return f'<abbr title="{escape(meanings[term])}" tabindex="0">{found[0]}</abbr>'

    # "Residual" is not the glossary's word where it only begins a longer name.
    pattern = rf"{LEFT_ALONE}|\b({terms})s?\b(?! (?:standard|sum|plot))"
    return re.sub(pattern, replace, html, flags=re.DOTALL | re.IGNORECASE)
