"""Gives each page only the CSS that it can use, to be inlined so that nothing delays the first paint."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from itertools import groupby
from pathlib import Path

import tinycss2

from coursekit.source.project import ENGINE
from coursekit.source.tree import attribute, parse_page

# What a selector needs from a page is a set of words: ".class", "#id", "[attribute" and "tag".
OPTIONAL = re.compile(r":(?:not|is|where|has|nth-[\w-]+|lang)\((?:[^()]|\([^()]*\))*\)|::?[\w-]+")
WORD = re.compile(r"\[[\w-]+|[.#]?[a-zA-Z_][\w-]*")
UNWANTED = re.compile(r"(?:^|(?<=;))(?:transition[\w-]*|will-change|-webkit-mask[\w-]*):[^;]*;?")
EMPTY = re.compile(r"(?<=[{}])[^{}]+\{\}")
# What a script puts inside an element of this class, where the page does not have it from the start.
ADDED_BY_SCRIPT = dict.fromkeys(
    [".tutor", ".ask"], ".glyphs .table .plot .primary ol ul li figure figcaption img small sup h3"
)
# Styles that a script fetches with the part that needs them, by their addresses.
ON_DEMAND = {"assets/css/tutor.css": ENGINE / "theme/css/6-tutor.css"}
NEVER = re.compile(
    r"\[(dir=rtl|role=columnheader)\]|::-ms-|\.(js|no-js) |\.focus-visible|table:not\(\[class\]\)|:nth-child\(\d\d\)"
)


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
    """Scripts add elements that the page does not have yet, so our own rules need only their first class.

    A class inside `:is()` is not needed, which is the way to name one that only a script sets.
    """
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


def words_of(html: str) -> frozenset[str]:
    page, words = parse_page(html), set[str]()
    for unstyled in page.css("nav.menu > *, svg > *, mjx-assistive-mml > *"):
        unstyled.decompose()  # the menu's <details> would bring in Material's boxes
    for node in page.css("*"):
        words.update([str(node.tag), *(f"[{name}" for name in node.attrs)])
        words.update(f".{name}" for name in attribute(node, "class").split())
        words.update(attribute(node, "data-adds").split())  # what a course's own script will put inside it
    return frozenset(words.union(*(added.split() for word, added in ADDED_BY_SCRIPT.items() if word in words)))


def without_unused_variables(css: str) -> str:
    """Material keeps its icons in custom properties, and most go unused."""
    while True:
        used = set(re.findall(r"var\((--[\w-]+)", css))
        declaration = r"""(?<=[{;])(--md-[\w-]+):(?:"[^"]*"|'[^']*'|[^;}])*;?"""
        unused = [found for found in re.finditer(declaration, css) if found[1] not in used]
        if not unused:
            return re.sub(EMPTY, "", re.sub(EMPTY, "", css))  # rules, and then the @media around them
        for found in reversed(unused):
            css = css[: found.start()] + css[found.end() :]


class Stylesheet:
    def __init__(self, material: str, ours: str) -> None:
        self.rules = [*rules_in(material, ours=False), *rules_in(ours, ours=True)]
        self.vocabulary = {word for rule in self.rules for _, words in rule.selectors for word in words}

    def needed_by(self, html: str) -> frozenset[str]:
        return words_of(html) & self.vocabulary

    def select(self, present: frozenset[str]) -> str:
        css = ""
        for within, rules in groupby(self.rules, lambda rule: rule.within):
            kept = [([selector for selector, words in rule.selectors if words <= present], rule) for rule in rules]
            inner = "".join(f"{','.join(selectors)}{{{rule.body}}}" for selectors, rule in kept if selectors)
            css += f"{within}{{{inner}}}" if within and inner else inner
        return without_unused_variables(css)


def inlined(css: str, html: str) -> str:
    """The page with its empty style element filled."""
    return html.replace("<style></style>", f"<style>{css}</style>", 1)


def without_light_dark(css: str) -> str:
    """Older Safari has no light-dark(), so the dark colours get rules of their own."""
    pairs = re.compile(r"(--[\w-]+): light-dark\((.*), (.*)\);")
    dark = "".join(f"{name}:{colour};" for name, _, colour in pairs.findall(css))
    chosen = f'@media screen{{:root[data-theme="dark"]{{{dark}}}}}'
    preferred = f'@media screen and (prefers-color-scheme:dark){{:root:not([data-theme="light"]){{{dark}}}}}'
    return pairs.sub(r"\1: \2;", css) + chosen + preferred


def style_sources(course_css: tuple[Path, ...]) -> tuple[str, str]:
    """Material's CSS, and ours."""
    material = next((Path(str(files("material"))) / "templates/assets/stylesheets").glob("main.*.css"))
    ours = [*course_css, *sorted((ENGINE / "theme/css").glob("*.css"))]
    return (material.read_text("utf-8"), without_light_dark("\n".join(path.read_text("utf-8") for path in ours)))
