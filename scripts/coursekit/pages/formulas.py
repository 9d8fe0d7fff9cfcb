"""Carries formulas through Markdown.

Each goes in as a marked stretch of plain text, which is what the contents list and the search index then see.
Its picture takes that place last of all.
"""

import re
from functools import partial
from html import escape

from coursekit.formulas.svg import glyph_sheet
from coursekit.formulas.typeset import Formula, Tex, Typesetter, tex_of
from coursekit.source.document import Part, rewrite, scan

Marked = list[tuple[Tex, Formula]]
MARK = re.compile(r'<mjx-container data-n="(\d+)">.*?</mjx-container>', re.DOTALL)
NAME = re.compile(r"<(a|th|h\d)\b.*?</\1>", re.DOTALL)
IN_ALT_TEXT = re.compile(r"!\[[^\]]*\Z")


def inert(text: str) -> str:
    """Text in which Markdown finds nothing to act on."""
    return re.sub(r"""[*_`|\\\[\]{}'"]""", lambda found: f"&#{ord(found[0])};", escape(text, quote=False))


def mark(text: str, typesetter: Typesetter) -> tuple[str, Marked]:
    """Markdown with its formulas marked, and its comments and front matter gone."""
    marked: Marked = []

    def replace(part: Part) -> str | None:
        if part.kind in ("comment", "front"):
            return "\0"
        if part.kind == "escape" and part.body == "\\$":
            return "&#36;"
        if not part.is_formula:
            return None
        formula = typesetter[tex_of(part)]
        if IN_ALT_TEXT.search(text, max(0, part.start - 500), part.start):
            return formula.text
        marked.append((tex_of(part), formula))
        stand_in = f'<mjx-container data-n="{len(marked) - 1}">{inert(formula.text)}</mjx-container>'
        return f"\n{part.indent}{stand_in}\n" if part.kind == "fence" else stand_in

    typesetter.typeset(tex_of(part) for part in scan(text) if part.is_formula)
    # A comment takes its own line with it, so that it cannot split a list or a box.
    return re.sub(r"(?m)^[ \t]*\0[ \t]*(\n|\Z)|\0", "", rewrite(text, replace)), marked


def fill(html: str, marked: Marked) -> str:
    def picture(found: re.Match[str], is_name: bool = False) -> str:
        tex, formula = marked[int(found[1])]
        return formula.html(tex, is_name)

    def held(found: re.Match[str]) -> str:
        """A formula goes to a new line whole, with its punctuation, and breaks inside only if it is wider than that."""
        (_, display), formula = marked[int(found[2])]
        can_break = found[1] or found[3] or "</svg> <svg" in formula.picture
        return f'<span class="held">{found[0]}</span>' if can_break and not display else found[0]

    html = re.sub(rf"(\(?){MARK.pattern}([.,;:?!)]*)", held, html)
    html = NAME.sub(lambda name: MARK.sub(partial(picture, is_name=True), name[0]), html)
    glyphs = {name: outline for _, formula in marked for name, outline in formula.glyphs.items()}
    return glyph_sheet(glyphs) + MARK.sub(picture, html)
