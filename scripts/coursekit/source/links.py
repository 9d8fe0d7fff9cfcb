"""What a link is, and where it leads."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import SplitResult, quote, unquote, urlsplit

from coursekit.source.tree import Node, attribute

ATTRIBUTES = ("href", "src", "srcset", "poster")
SELECTOR = ", ".join(f"[{name}]" for name in ATTRIBUTES)


@dataclass(frozen=True)
class Link:
    target: str
    line: int
    is_loaded: bool  # fetched with the page, as an image is


@dataclass(frozen=True)
class Spelling:
    """A link or image as its Markdown has it."""

    written: str
    label: str
    target: str
    is_image: bool

    def leading_to(self, target: str) -> str:
        return f"{'!' if self.is_image else ''}[{self.label}]({target})"


def parts(target: str) -> SplitResult:
    try:
        return urlsplit(target)
    except ValueError:  # a host that cannot exist, and so is not ours
        return SplitResult("https", target, "", "", "")


def is_elsewhere(target: str) -> bool:
    return bool(parts(target).scheme or parts(target).netloc)


def file_of(target: str, page: str) -> str:
    """The file that a link on a page means, from the top of docs/."""
    path = unquote(parts(target).path)
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path)) if path else page


def anchor_of(target: str) -> str:
    return unquote(parts(target).fragment)


def with_path(target: str, path: str) -> str:
    """The same query and anchor, at another place."""
    return parts(target)._replace(path=quote(path)).geturl()


@lru_cache(maxsize=1 << 16)
def relative(target: str, start: str) -> str:
    """The way from one address or source path to another, both given from the top of the site."""
    way = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(start)}")
    return f"{way}/" if target.endswith("/") or not target else way


def targets(node: Node) -> dict[str, str]:
    return {name: attribute(node, name) for name in ATTRIBUTES if name in node.attrs}


def relink(tree: Node, change: Callable[[str], str]) -> None:
    """Changes every link that stays within the site."""
    for node in tree.css(SELECTOR):
        for name, target in targets(node).items():
            if not is_elsewhere(target):
                node.attrs[name] = change(target)
