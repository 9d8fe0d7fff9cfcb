"""Markdown to HTML, before anything that depends on the rest of the site."""

import re
from dataclasses import dataclass
from typing import Any

import markdown

from coursekit.formulas.typeset import Typesetter
from coursekit.pages.formulas import Marked, mark

# Pygments wraps names, operators and punctuation too. They are not coloured, so a phone need not build them.
PLAIN_SPAN = re.compile(r'<span class="(?:n[nbafc]?|o|p|w|bp)">([^<]*)</span>|<span></span>')


@dataclass(frozen=True)
class Converted:
    html: str
    headings: list[Any]  # Python-Markdown's toc_tokens
    anchors: frozenset[str]
    formulas: Marked


class Converter:
    def __init__(self, typesetter: Typesetter, extensions: list[str], settings: dict[str, dict[str, Any]]) -> None:
        self.typesetter = typesetter
        self.markdown = markdown.Markdown(extensions=extensions, extension_configs=settings)

    def convert(self, text: str) -> Converted:
        text, formulas = mark(text, self.typesetter)
        html = PLAIN_SPAN.sub(r"\1", self.markdown.reset().convert(text))
        anchors = frozenset(re.findall(r'<\w+ [^>]*?\bid="([^"]+)"', html))
        return Converted(html, getattr(self.markdown, "toc_tokens", []), anchors, formulas)
