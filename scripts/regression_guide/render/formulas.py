"""Carries formulas through Markdown.

Each goes in as a marked stretch of plain text, which is what the contents list and the search index then see.
Its picture takes that place last of all.
"""

import re
from functools import partial
from html import escape

from regression_guide.render.svg import glyph_sheet
from regression_guide.render.tex_faults import DEFINITION, tex_of
from regression_guide.render.typeset import Formula, Tex, Typesetter
from regression_guide.source import Part, rewrite, scan

MARKED = re.compile(r'<mjx-container data-n="(\d+)">.*?</mjx-container>', re.DOTALL)
NAME = re.compile(r"<(a|th|h\d)\b.*?</\1>", re.DOTALL)
IN_ALT_TEXT = re.compile(r"!\[[^\]]*\Z")


def inert(text: str) -> str:
    """Text in which Markdown finds nothing to act on."""
    return re.sub(r"[*_`|\\\[\]{}\'\"]", lambda found: f"&#{ord(found[0])};", escape(text, quote=False))


class PageFormulas:
    def __init__(self, typesetter: Typesetter) -> None:
        self.typesetter = typesetter
        self.formulas: list[tuple[Tex, Formula]] = []

    def mark(self, text: str) -> str:
        """Markdown with its formulas marked, and its comments and front matter gone."""

        def replace(part: Part) -> str | None:
            if part.kind in ("comment", "front"):
                return "\0"
            if part.kind == "escape" and part.body == "\\$":
                return "&#36;"
            if not part.is_formula:
                return None
            tex = tex_of(part)
            formula = Formula() if DEFINITION.search(part.body) else self.typesetter[tex]
            if IN_ALT_TEXT.search(text, max(0, part.start - 500), part.start):
                return formula.text
            self.formulas.append((tex, formula))
            marked = f'<mjx-container data-n="{len(self.formulas) - 1}">{inert(formula.text)}</mjx-container>'
            return f"\n{part.indent}{marked}\n" if part.kind == "fence" else marked

        self.typesetter.typeset(tex_of(p) for p in scan(text) if p.is_formula and not DEFINITION.search(p.body))
        # A comment takes its own line with it, so that it cannot split a list or a box.
        return re.sub(r"(?m)^[ \t]*\0[ \t]*(\n|\Z)|\0", "", rewrite(text, replace))

    def fill(self, html: str) -> str:
        def picture(found: re.Match[str], is_name: bool = False) -> str:
            tex, formula = self.formulas[int(found[1])]
            return formula.html(tex, is_name)

        # Keep punctuation on the same line as the formula that it follows.
        html = re.sub(r"</mjx-container>(?=[.,;:?!)])", "</mjx-container>&NoBreak;", html)
        html = NAME.sub(lambda name: MARKED.sub(partial(picture, is_name=True), name[0]), html)
        glyphs = {name: outline for _, formula in self.formulas for name, outline in formula.glyphs.items()}
        return glyph_sheet(glyphs) + MARKED.sub(picture, html)
