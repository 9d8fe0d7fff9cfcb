"""Turns links between source files into addresses, and finds those that lead nowhere."""

import difflib
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from urllib.parse import unquote

from coursekit.source.document import Document
from coursekit.source.faults import Fault

IN_MARKDOWN = re.compile(r'(?<=\]\()[^)\s]+|(?<=\bhref=")[^"]+|(?<=\bsrc=")[^"]+|(?m:(?<=\]: )\S+$)')
IN_HTML = re.compile(r'(<(?:a|img|script)\b[^>]*? (?:href|src)=")([^"]*)')
ELSEWHERE = re.compile(r"[a-z][a-z+.-]*:|//")


def split(link: str, page: str) -> tuple[str, str, str]:
    """The file that a link on a page means (from the top of docs/), its query and its anchor."""
    path, query, anchor = re.split(r"(\?[^#]*|)(?:#|$)", link, maxsplit=1)
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(path))) if path else page, query, anchor


def joined(path: str, query: str, anchor: str) -> str:
    return f"{path}{query}#{anchor}" if anchor else path + query


@lru_cache(maxsize=1 << 16)
def relative(target: str, start: str) -> str:
    """The way from one address or source path to another, both given from the top of the site."""
    way = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(start)}")
    return way + "/" * (target.endswith("/") or not target)


def moved(link: str, page: str, new_page: str) -> str:
    """A link as another page must write it."""
    if ELSEWHERE.match(link):
        return link
    path, query, anchor = split(link, page)
    return joined(relative(path, new_page), query, anchor)


def with_addresses(html: str, page: str, addresses: Mapping[str, str]) -> str:
    def replace(found: re.Match[str]) -> str:
        path, query, anchor = split(found[2], page)
        if found[2].startswith("#") or ELSEWHERE.match(found[2]) or path not in addresses:
            return found[0]
        return found[1] + joined(relative(addresses[path], addresses[page]), query, anchor)

    return IN_HTML.sub(replace, html)


def link_faults(
    document: Document, page: str, files: Collection[str], anchors: Mapping[str, Collection[str]]
) -> Iterator[Fault]:
    for found in IN_MARKDOWN.finditer(document.prose):
        path, _, anchor = split(found[0], page)
        if ELSEWHERE.match(found[0]):
            continue
        if path not in files:
            close = [relative(name, page) for name in difflib.get_close_matches(path, files, 1)]
            advice = f"Did you mean {close[0]}?" if close else "Link to a file under docs/, by its path from this one."
            yield document.fault(found.start(), f"the link {found[0]} leads to no file", advice)
        elif anchor and anchor not in anchors.get(path, [anchor]):
            close = difflib.get_close_matches(anchor, anchors[path], 3, 0.3)
            advice = f"Nearest: {', '.join(f'#{name}' for name in close)}" if close else ""
            yield document.fault(found.start(), f"{path} has no anchor #{anchor}", advice)
    for found in re.finditer(r'!\[[^\]]*\]\((?:https?:)?//|\bsrc="(?:https?:)?//', document.prose):
        yield document.fault(found.start(), "this would be loaded from another host", "Put a copy under docs/.")
