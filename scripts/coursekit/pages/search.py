"""A page's sections as plain text, for search. browser/search/sections.ts has the same shape."""

import re
from dataclasses import dataclass, field
from html import escape
from typing import Any

from markdown.extensions.toc import slugify

from coursekit.source.reading import directive_in
from coursekit.source.tree import Node, attribute, children, comment_text, comments, insert_before, words
from coursekit.source.walk import BLOCKS

HEADINGS = ("h1", "h2", "h3", "h4")
UNSEARCHED = ("button", "noscript", "script", "style", "select")
CALL = re.compile(r"\w{3,}(?=\()")
ERROR = re.compile(r"\w*(?:Error|Warning|Exception): .*")
SUBSCRIPT = "\u2063"  # stands for the _ of a formula, which is not the _ of a name in code


@dataclass
class Section:
    anchor: str
    heading: str
    text: str = ""
    keywords: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    is_term: bool = False

    def saved(self) -> dict[str, Any]:
        code = "\n".join(self.code)
        fields = {
            "anchor": self.anchor,
            "heading": self.heading,
            "text": " ".join(self.text.split()),
            "keywords": self.keywords,
            "calls": " ".join(dict.fromkeys(CALL.findall(code))),
            "errors": list(dict.fromkeys(ERROR.findall(code))),
            "isTerm": self.is_term,
        }
        return {name: value for name, value in fields.items() if value}


def mark_keywords(tree: Node) -> None:
    """So that they keep their places once the comments have gone."""
    for node in comments(tree):
        keyword, value = directive_in(comment_text(node))
        if keyword == "keywords":
            insert_before(node, f'<data class="keywords" value="{escape(value)}"></data>')


def own_section(node: Node, is_glossary: bool) -> Section | None:
    """A box with an anchor is a place to land, and so is a glossary's row."""
    if node.tag == "div" and attribute(node, "id") and (title := node.css_first("p")):
        return Section(attribute(node, "id"), words(title))
    if is_glossary and node.tag == "tr" and (term := node.css_first("td:first-child > strong")):
        node.attrs["id"] = slugify(words(term), "-")
        names = re.split(r"[,(]", words(node.css("td")[0]))
        return Section(
            attribute(node, "id"), words(term), keywords=[name.split("=")[0] for name in names], is_term=True
        )
    return None


def collect(parent: Node, section: Section, sections: list[Section], is_glossary: bool) -> Section:
    """Gives the section that is open at the end."""
    for node in children(parent):
        if node.tag in HEADINGS:
            sections.append(section := Section(attribute(node, "id"), words(node)))
        elif node.is_text_node:
            section.text += node.text().replace("[TOC]", "")
        elif node.tag == "mjx-container":
            section.text += node.text().replace("_", SUBSCRIPT)
        elif node.tag == "pre":
            section.code.append(node.text())
        elif node.tag == "code" and ERROR.match(node.text()):
            # A sentence quotes an error that no program here prints, such as an older library's wording.
            section.code.append(node.text())
            section.text += node.text()
        elif node.tag == "data" and attribute(node, "class") == "keywords":
            section.keywords += [word.strip() for word in attribute(node, "value").split(",")]
        elif own := own_section(node, is_glossary):
            sections.append(own)
            collect(node, own, sections, is_glossary)
            own.text = own.text.strip().removeprefix(own.heading).strip(", ·\n")
        elif node.tag not in UNSEARCHED:
            section = collect(node, section, sections, is_glossary)
            if node.tag in ("td", "th"):
                section.text += " · "
            elif node.tag == "tr":
                section.text = section.text.rstrip(" ·\n") + "; "
            elif node.tag in BLOCKS or node.tag == "label":
                section.text += " "
    return section


def sections_of(tree: Node, is_glossary: bool) -> list[dict[str, Any]]:
    sections: list[Section] = []
    collect(tree, Section("", ""), sections, is_glossary)
    for marker in tree.css("data.keywords"):
        marker.decompose()
    return [section.saved() for section in sections]
