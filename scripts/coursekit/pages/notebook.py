"""An executed notebook as ordinary Markdown, so that it looks like any other page."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from coursekit.execute.figures import tidy_svg
from coursekit.source.document import Document
from coursekit.source.faults import Fault


def fenced(info: str, text: str) -> str:
    return f"````{info}\n{text.strip(chr(10))}\n````"


def table(html: str) -> str:
    """A DataFrame's HTML without its styling."""
    html = re.sub(r"<style.*?</style>|</?div>", "", html, flags=re.DOTALL)
    return re.sub(r"<(table|tr)\b[^>]*>", r"<\1>", re.sub(r">\s+<", "><", html)).strip()


def picture(data: dict[str, str]) -> tuple[str, bytes] | None:
    if "image/svg+xml" in data:
        return "svg", tidy_svg(data["image/svg+xml"]).encode()
    return ("png", base64.b64decode(data["image/png"])) if "image/png" in data else None


def shown(outputs: list[dict[str, Any]], alt: str, pictures: dict[str, bytes]) -> Iterator[str]:
    printed = ""
    for output in outputs:
        data = output.get("data", {})
        image = picture(data)
        if not image and "text/html" not in data:
            printed += output.get("text") or data.get("text/plain", "") + "\n"  # one print can arrive in pieces
            continue
        if printed:
            yield fenced('text title="Output"', printed)
            printed = ""
        if image:
            name = f"plots/{hashlib.sha256(image[1]).hexdigest()[:12]}.{image[0]}"
            pictures[name] = image[1]
            yield f"![{alt}]({name})"
        else:
            yield table(data["text/html"])
    if printed:
        yield fenced('text title="Output"', printed)


def as_markdown(document: Document, folder: Path | None) -> tuple[str, dict[str, bytes], list[Fault]]:
    """The page, and its plots by their paths from the notebook's own. `folder` holds its outputs, unless it failed."""
    outputs = json.loads((folder / "outputs.json").read_text("utf-8")) if folder else []
    blocks, faults, remaining = [], [], iter(outputs)
    pictures: dict[str, bytes] = {}
    for cell in document.cells:
        if not cell.is_code:
            blocks.append(cell.text)
            continue
        count = len(pictures)
        blocks += [fenced("python", cell.text), *shown(next(remaining, []), cell.alt, pictures)]
        if len(pictures) > count and not cell.alt:
            advice = 'Say what it shows on the cell\'s first line: # %% alt="The loss falls, then levels off."'
            faults.append(Fault(document.path, cell.line, "this cell's plot has no alt text", advice))
    name = document.path.with_suffix(".ipynb").name
    button = f'<p><a class="button" href="{name}" download>Download this notebook</a></p>'
    return (
        re.sub(r"(?m)^# .*$", lambda title: f"{title[0]}\n\n{button}", "\n\n".join(blocks), count=1),
        pictures,
        faults,
    )
