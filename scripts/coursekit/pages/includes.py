"""Writes a box once and shows it twice: `<!-- include: guide/least-squares.md#equation-4 -->`."""

import re
from collections.abc import Callable, Mapping

from coursekit.source import links
from coursekit.source.document import Document
from coursekit.source.faults import Fault


def box(document: Document, name: str) -> tuple[int, int] | None:
    """Where the `<div id="name">` starts and ends."""
    opening = re.search(rf'<div\b[^>]*\bid="{re.escape(name)}"', document.prose)
    depth = 0
    for tag in re.compile(r"<div\b|</div>").finditer(document.prose, opening.start()) if opening else []:
        depth += 1 if tag[0] == "<div" else -1
        if opening and depth == 0:
            return opening.start(), tag.end()
    return None


def has_any(document: Document) -> bool:
    return any([*document.comments("include"), *document.comments("generated")])


def expand(
    text: str, page: str, documents: Mapping[str, Document], generated: Mapping[str, Callable[[], str]]
) -> tuple[str, list[Fault]]:
    """The text with its `include:` and `generated:` comments replaced."""
    document = Document(documents[page].path, text)
    replacements, faults = [], []
    for part, link in document.comments("include"):
        path, _, name = links.split(link, page)
        if span := path in documents and box(documents[path], name):
            source, done, pieces = documents[path], span[0], []
            for found in links.IN_MARKDOWN.finditer(source.prose, *span):
                pieces += [source.text[done : found.start()], links.moved(found[0], path, page)]
                done = found.end()
            replacements.append((part, "".join(pieces) + source.text[done : span[1]]))
        else:
            advice = 'Name a page and the id of a <div id="..." markdown> on it.'
            faults.append(document.fault(part.start, f"there is nothing to include at {link}", advice))
    for part, name in document.comments("generated"):
        if name in generated:
            replacements.append((part, generated[name]()))
        else:
            faults.append(
                document.fault(part.start, f"nothing generates {name}", f"Choose from: {', '.join(generated)}")
            )
    for part, new in sorted(replacements, key=lambda item: -item[0].start):
        text = text[: part.start] + new + text[part.end :]
    return text, faults
