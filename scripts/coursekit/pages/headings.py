"""Anchors for headings, and the contents list that `[TOC]` asks for."""

import re
from dataclasses import dataclass
from html import escape
from typing import Any

from markdown.extensions.toc import nest_toc_tokens, slugify, unique

from coursekit.source.tree import Node, append, attribute, replace, words

SELECTOR = "h1, h2, h3, h4, h5, h6"
CHOSEN_ANCHOR = re.compile(r"\s*\{:? ?#([\w-]+) ?\}$")


@dataclass(frozen=True)
class Contents:
    """The options of `toc` in mkdocs.yml."""

    permalink: str = ""
    permalink_title: str = "Permanent link"
    toc_depth: int = 6

    @classmethod
    def of(cls, options: dict[str, Any]) -> "Contents":
        mark, title = options.get("permalink") or "", options.get("permalink_title", cls.permalink_title)
        return cls("¶" if mark is True else mark, title, int(options.get("toc_depth", cls.toc_depth)))


def give_anchors(tree: Node, contents: Contents) -> list[Any]:
    for heading in tree.css(SELECTOR):
        if (end := heading.last_child) and end.is_text_node and (chosen := CHOSEN_ANCHOR.search(end.text())):
            heading.attrs["id"] = chosen[1]
            end.replace_with(end.text()[: chosen.start()])
    taken, outline = {attribute(node, "id") for node in tree.css("[id]")}, list[Any]()
    for heading in tree.css(SELECTOR):
        heading.attrs["id"] = attribute(heading, "id") or unique(slugify(words(heading), "-"), taken)
        if (level := int(str(heading.tag)[1])) <= contents.toc_depth:
            outline.append({"level": level, "id": attribute(heading, "id"), "name": escape(words(heading), False)})
    return list(nest_toc_tokens(outline))


def as_list(outline: list[Any]) -> str:
    items = [f'<li><a href="#{escape(one["id"])}">{one["name"]}</a>{as_list(one["children"])}</li>' for one in outline]
    return f"<ul>{''.join(items)}</ul>" if items else ""


def add_links(tree: Node, outline: list[Any], contents: Contents) -> None:
    for paragraph in tree.css("p"):
        if paragraph.inner_html == "[TOC]":
            replace(paragraph, f'<div class="toc">{as_list(outline)}</div>')
    if contents.permalink:
        for heading in tree.css(SELECTOR):
            where = f'href="#{escape(attribute(heading, "id"))}" title="{escape(contents.permalink_title)}"'
            append(heading, f'<a class="headerlink" {where}>{escape(contents.permalink)}</a>')
