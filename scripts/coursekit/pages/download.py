"""A notebook as an .ipynb file that runs by itself in an empty folder."""

import base64
import json
import mimetypes
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from coursekit.execute.notebooks import KERNEL
from coursekit.source.document import Document, Part, rewrite
from coursekit.source.links import ELSEWHERE

UNPACK = """\
# Run this cell first. It saves the files that this notebook reads, unless they are already here.
import base64
from pathlib import Path

for file_name, packed in {files!r}.items():
    if not Path(file_name).exists():
        Path(file_name).write_bytes(base64.b64decode(packed))"""


def packed(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()


def for_jupyter(part: Part) -> str | None:
    if part.language == "math":
        return f"$$\n{part.body}$$"
    return "" if part.kind == "comment" else None


def text_cell(text: str, folder: Path, address_of: Callable[[str], str]) -> dict[str, Any]:
    attachments = {}

    def relink(found: re.Match[str]) -> str:
        bang, label, link = found.groups()
        if ELSEWHERE.match(link):
            return found[0]
        if bang and (path := folder / link).is_file():
            attachments[path.name] = {mimetypes.guess_type(path)[0]: packed(path)}
            return f"![{label}](attachment:{path.name})"
        return f"{bang}[{label}]({address})" if (address := address_of(link)) else label

    source = re.sub(r"(!?)\[([^\]]*)\]\(([^)\s]+)\)", relink, rewrite(text, for_jupyter)).strip()
    return {"cell_type": "markdown", "metadata": {}, "source": source, "attachments": attachments}


def code_cell(source: str, **metadata: Any) -> dict[str, Any]:
    return {"cell_type": "code", "metadata": metadata, "source": source, "outputs": [], "execution_count": None}


def as_ipynb(document: Document, files: list[Path], address_of: Callable[[str], str]) -> bytes:
    """`address_of` gives a link's public address, or nothing if the site has none."""
    cells = [
        code_cell(cell.text) if cell.is_code else text_cell(cell.text, document.path.parent, address_of)
        for cell in document.cells
    ]
    if files:
        source = UNPACK.format(files={path.name: packed(path) for path in files})
        cells.insert(int(not document.cells[0].is_code), code_cell(source, jupyter={"source_hidden": True}))
    numbered = [{**cell, "id": f"cell-{n}"} for n, cell in enumerate(cells)]
    book = {"cells": numbered, "metadata": {"kernelspec": KERNEL}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(book, indent=1).encode()
