"""Numbers the footnotes as they are first cited, and lists them at the end."""

from coursekit.source.tree import Node, append, attribute, children


def gather(tree: Node) -> None:
    notes = {attribute(note, "data-footnote"): note for note in tree.css("aside[data-footnote]")}
    if not notes:
        return
    append(tree, '<section class="footnotes" aria-label="Footnotes"><ol></ol></section>')
    listed, numbers = tree.css("section.footnotes > ol")[-1], dict[str, int]()
    for mark in tree.css("sup[data-footnote]"):
        label, first = attribute(mark, "data-footnote"), ""
        if label not in numbers:
            number = numbers[label] = len(numbers) + 1
            first, note = f' id="cite-{number}"', notes[label]
            back = f' <a href="#cite-{number}" aria-label="Back to the text">↩\ufe0e</a>'
            append((note.css("aside > p") or [note])[-1], back)
            append(listed, f'<li id="note-{number}"></li>')
            for child in children(note):
                listed.css(f"#note-{number}")[0].insert_child(child, move=True)
        del mark.attrs["data-footnote"]
        mark.inner_html = f'<a{first} href="#note-{numbers[label]}">{numbers[label]}</a>'
    for note in notes.values():
        note.decompose()
