"""Our pages as Markdown that stock Material can build, with includes, generated text and outputs written in."""

import re
from functools import cache

from benchmark.bench import PROJECT
from coursekit import plugin
from coursekit.pages.inserts import Insert
from coursekit.site import Build
from coursekit.source import links
from coursekit.source.reading import directive_in


def as_markdown(insert: Insert, page: str, build: Build) -> str:
    keyword, link = directive_in(insert.comment)
    if keyword != "include":
        return insert.document.source.markdown or insert.document.html
    lender = build.pages[links.file_of(link, page)].document.source.markdown
    start = lender.rindex("<div", 0, lender.index(f'id="{links.anchor_of(link)}"'))
    return lender[start : lender.index("</div>", start)] + "</div>"


@cache
def plain_markdown() -> dict[str, str]:
    build, pages = plugin.run(PROJECT, out=None), {}
    for name, page in build.pages.items():
        source, inserts = page.document.source, build.inserts[name]
        blocks = []
        for cell in source.cells:
            blocks.append(f"```python\n{cell.text}\n```" if cell.is_code else cell.text)
            blocks += [as_markdown(insert, name, build) for insert in inserts if insert.cell == cell.line]
        text = "\n\n".join(blocks) or source.markdown
        for insert in (insert for insert in inserts if insert.comment):
            text = text.replace(f"<!--{insert.comment}-->", as_markdown(insert, name, build))
        pages[name] = re.sub(r' (?:synced|folded|paste)="[^"]*"|<script .*', "", text)
    return pages
