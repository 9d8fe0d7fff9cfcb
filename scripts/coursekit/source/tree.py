"""HTML as a tree, parsed as a browser would parse it."""

from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

Node = LexborNode


def parse_page(html: str) -> LexborHTMLParser:
    return LexborHTMLParser(html)


def parse_html(html: str) -> Node:
    """An element that holds this piece of a page."""
    body = parse_page(f"<!doctype html><body>{html}").body
    assert body
    return body


def html_of(node: Node) -> str:
    return node.inner_html or ""


def attribute(node: Node, name: str) -> str:
    return node.attrs.sget(name)


def words(node: Node) -> str:
    return " ".join(node.text().split())


def add_class(node: Node, name: str) -> None:
    node.attrs["class"] = f"{attribute(node, 'class')} {name}".strip()


def children(node: Node) -> list[Node]:
    return list(node.iter(include_text=True))


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node


def comments(tree: Node) -> list[Node]:
    return [node for node in tree.traverse(include_text=True) if node.is_comment_node]


def comment_text(comment: Node) -> str:
    return (comment.html or "").removeprefix("<!--").removesuffix("-->")


def is_blank(node: Node) -> bool:
    return node.is_text_node and not node.text().strip()


def next_to(node: Node) -> Node | None:
    """What comes straight after a node, white space aside."""
    following = node.next
    while following and is_blank(following):
        following = following.next
    return following


def insert_before(node: Node, html: str) -> None:
    for new in children(parse_html(html)):
        node.insert_before(new)


def insert_after(node: Node, html: str) -> None:
    for new in reversed(children(parse_html(html))):
        node.insert_after(new)


def append(node: Node, html: str) -> None:
    for new in children(parse_html(html)):
        node.insert_child(new)


def replace(node: Node, html: str) -> None:
    insert_before(node, html)
    node.decompose()


def wrap(node: Node, html: str) -> Node:
    """Moves a node into a new element that takes its place, and gives that element."""
    insert_before(node, html)
    wrapper = node.prev
    assert wrapper
    wrapper.insert_child(node, move=True)
    return wrapper
