"""Parses a page, once. The check, the links, the figures, search, the PDF and the zip all work from the result."""

from itertools import pairwise
from typing import Any

from markdown_it.token import Token

from coursekit.source.document import Document
from coursekit.source.links import Link, Spelling
from coursekit.source.markdown import ROW_MARK, is_math_fence, tokenise, written
from coursekit.source.slips import slips_in
from coursekit.source.source import Source
from coursekit.source.tree import comment_text, comments, html_of, parse_html
from coursekit.source.walk import Walk


def from_html(source: Source, html: str) -> Document:
    tree, document = parse_html(html), Document(source)
    Walk(document).through(tree)
    for comment in comments(tree):
        if comment_text(comment).startswith(ROW_MARK):
            comment.decompose()
    document.html = html_of(tree)
    return document


def spelling(token: Token) -> Spelling:
    if token.type == "image":
        return Spelling(token.meta["written"], token.content, str(token.attrs["src"]), is_image=True)
    return Spelling(token.meta["written"], token.meta["label"], str(token.attrs["href"]), is_image=False)


def parse(source: Source) -> Document:
    env: dict[str, Any] = {}
    tokens = tokenise(source.markdown, env)
    document = from_html(source, "".join(written(tokens, env)))
    document.faults = [source.fault(*slip) for slip in slips_in(tokens)]
    inline = [child for token in tokens for child in token.children or [] if "written" in child.meta]
    document.spellings = [spelling(token) for token in inline if token.type in ("image", "link_open")]
    maths = [token.map for token in tokens if is_math_fence(token) and token.map]
    document.math_fences = [(source.line(start), source.line(end - 1)) for start, end in maths]
    document.title = next((text.content for start, text in pairwise(tokens) if start.tag == "h1"), "")
    # A reference link is mended where it is defined.
    defined = {found["href"]: source.line(found["map"][0]) for found in env.get("references", {}).values()}
    document.links = [Link(link.target, defined.get(link.target, link.line), link.is_loaded) for link in document.links]
    document.links += [Link(target, line, is_loaded=False) for target, line in defined.items()]
    return document
