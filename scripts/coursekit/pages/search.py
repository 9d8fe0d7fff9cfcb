"""A page's entry in the search index: its sections as plain text."""

import re
from typing import Any

from coursekit.source.document import Document
from coursekit.source.tree import Node, attribute, children, words
from coursekit.source.walk import BLOCKS

HEADINGS = ("h1", "h2", "h3")
UNSEARCHED = ("pre", "button", "noscript", "script", "style")
CALL_OR_ERROR = re.compile(r"\w{3,}(?=\()|\w+(?:Error|Warning).*")  # in code of any language, and in output


def collect(parent: Node, sections: list[list[str]]) -> None:
    """Each section is its anchor, its heading and its text."""
    for node in children(parent):
        if node.tag in HEADINGS:
            sections.append([attribute(node, "id"), words(node), ""])
        elif node.is_text_node:
            sections[-1][2] += node.text().replace("[TOC]", "")
        elif node.tag not in UNSEARCHED:
            collect(node, sections)
            if node.tag in BLOCKS or node.tag in ("td", "th", "label", "option"):
                sections[-1][2] += " "


def entry(tree: Node, document: Document) -> dict[str, Any]:
    sections = [["", "", ""]]
    collect(tree, sections)
    code = "\n".join(block.text() for block in tree.css("pre"))
    return {
        "keywords": ", ".join(comment.directive[1] for comment in document.reading.directives("keywords")),
        "code": " ".join(dict.fromkeys(CALL_OR_ERROR.findall(code))),
        "sections": [[anchor, heading, " ".join(text.split())] for anchor, heading, text in sections[1:]],
    }
