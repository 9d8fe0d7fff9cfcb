"""Gives each page only the CSS that it can use, to be inlined so that nothing delays the first paint."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import tinycss2

from coursekit.source.project import PACKAGE

# What a selector needs from a page is a set of words: ".class", "#id", "[attribute" and "tag".
OPTIONAL = re.compile(r":(?:not|is|where|has|nth-[\w-]+|lang)\((?:[^()]|\([^()]*\))*\)|::?[\w-]+")
WORD = re.compile(r"\[[\w-]+|[.#]?[a-zA-Z_][\w-]*")
UNWANTED = re.compile(r"(?:^|(?<=;))(?:transition[\w-]*|will-change|-webkit-mask[\w-]*):[^;]*;?")
EMPTY = re.compile(r"(?<=[{}])[^{}]+\{\}")
NEVER = re.compile(r"\[dir=rtl\]|::-ms-|\.(js|no-js) |\.focus-visible|table:not\(\[class\]\)|:nth-child\(\d\d\)")


@dataclass(frozen=True)
class Rule:
    within: str  # the enclosing @media or other condition
    selectors: tuple[tuple[str, frozenset[str]], ...]  # each with what it needs
    body: str


def needs(selector: str, first_class_only: bool) -> frozenset[str]:
    words = WORD.findall(re.sub(r"(\[[\w-]+)[^\]]*\]", r"\1 ", OPTIONAL.sub("", selector)))
    if first_class_only:
        return frozenset([word for word in words if word[0] == "." and word != ".md-typeset"][:1])
    return frozenset(words)


def minified(tokens: list[object]) -> str:
    text = re.sub(r"\s+", " ", tinycss2.serialize(tokens)).replace("/**/", "")
    return re.sub(r" ?([;{}]) ?|([:,]) ", lambda found: found[1] or found[2], text).strip().removesuffix(";")


def rules_in(css: str, ours: bool, within: str = "") -> Iterator[Rule]:
    """Scripts add elements that the page does not have yet, so our own rules need only their first class."""
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        head = minified(rule.prelude)
        if rule.type == "qualified-rule":
            selectors = [s for s in re.split(r",(?![^(]*\))", head) if ours or not NEVER.search(s)]
            body = minified(rule.content)
            yield Rule(within, tuple((s, needs(s, ours)) for s in selectors), body if ours else UNWANTED.sub("", body))
        elif rule.lower_at_keyword in ("media", "supports") and not within:
            yield from rules_in(tinycss2.serialize(rule.content), ours, f"@{rule.at_keyword} {head}")
        elif ours:
            yield Rule(within, ((f"@{rule.at_keyword} {head}", frozenset()),), minified(rule.content))


def words_of(html: str) -> set[str]:
    html = re.sub(r'(<nav class="menu").*?</nav>', r"\1", html)  # its <details> would bring in Material's boxes
    words = set(re.findall(r"<([a-z][\w-]*)", html))
    words.update(f"[{name}" for name in set(re.findall(r" (dir|hidden|type|title|align|data-md-[\w-]+)\b", html)))
    words.update(f".{name}" for names in set(re.findall(r' class="([^"]*)"', html)) for name in names.split())
    return words


def without_unused_variables(css: str) -> str:
    """Material keeps its icons in custom properties, and most go unused."""
    while True:
        used = set(re.findall(r"var\((--[\w-]+)", css))
        declaration = r"""(?<=[{;])(--md-[\w-]+):(?:"[^"]*"|'[^']*'|[^;}])*;?"""
        shorter = re.sub(declaration, lambda found, used=used: found[0] * (found[1] in used), css)  # type: ignore[misc]
        if shorter == css:
            return re.sub(EMPTY, "", re.sub(EMPTY, "", css))  # rules, and then the @media around them
        css = shorter


class Stylesheet:
    def __init__(self, material: str, ours: str) -> None:
        self.rules = [*rules_in(material, ours=False), *rules_in(ours, ours=True)]
        self.vocabulary = {word for rule in self.rules for _, words in rule.selectors for word in words}
        self.chosen: dict[frozenset[str], str] = {}

    def select(self, present: frozenset[str]) -> str:
        pieces, within = [], ""
        for rule in self.rules:
            if selectors := [selector for selector, words in rule.selectors if words <= present]:
                if rule.within != within:
                    pieces.append("}" * bool(within) + rule.within + "{" * bool(rule.within))
                    within = rule.within
                pieces.append(f"{','.join(selectors)}{{{rule.body}}}")
        return without_unused_variables("".join(pieces) + "}" * bool(within))

    def inlined(self, html: str) -> str:
        """The page with its empty style element filled."""
        present = frozenset(words_of(html) & self.vocabulary)
        if present not in self.chosen:
            self.chosen[present] = self.select(present)
        return html.replace("<style></style>", f"<style>{self.chosen[present]}</style>", 1)


def style_sources() -> tuple[str, str]:
    """Material's CSS, and ours."""
    material = next((Path(str(files("material"))) / "templates/assets/stylesheets").glob("main.*.css"))
    ours = sorted((PACKAGE / "theme/css").glob("*.css"))
    return (material.read_text("utf-8"), "\n".join(path.read_text("utf-8") for path in ours))
