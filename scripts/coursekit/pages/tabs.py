"""Joins neighbouring tabs into a set, in the form that Material's styles expect. It needs no script."""

from coursekit.source.tree import Node, insert_before, next_to, wrap


def group(tree: Node) -> None:
    sets: list[list[Node]] = []
    for tab in tree.css(".tabbed-block"):
        if joined := next((tabs for tabs in sets if next_to(tabs[-1]) == tab), None):
            joined.append(tab)
        else:
            sets.append([tab])
    for number, tabs in enumerate(sets, 1):
        content = wrap(tabs[0], '<div class="tabbed-content"></div>')
        wrap(content, '<div class="tabbed-set tabbed-alternate"><div class="tabbed-labels"></div></div>')
        labels = content.prev
        assert labels
        for place, tab in enumerate(tabs, 1):
            name, checked = f"__tabbed_{number}", " checked" if place == 1 else ""
            insert_before(labels, f'<input{checked} id="{name}_{place}" name="{name}" type="radio">')
            label = tab.css("label")[0]
            label.attrs["for"] = f"{name}_{place}"
            labels.insert_child(label, move=True)
            content.insert_child(tab, move=True)
