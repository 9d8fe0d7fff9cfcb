"""Makes a figure of each image that stands alone, with its size known before it loads."""

import io
import json
import re
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from coursekit.pages.controls import controls_html

# The caption is the italic line straight below the image.
ALONE = re.compile(
    r'<p><img alt="(?P<alt>[^"]*)" src="(?P<src>[^"]*)" />(?:\s*<em>(?P<caption>.*?)</em>)?</p>', re.DOTALL
)


def size(picture: bytes) -> tuple[int, int]:
    if box := re.search(rb'<svg\b[^>]*viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"', picture[:2000]):
        return round(float(box[1])), round(float(box[2]))
    if svg := re.search(rb"<svg\b[^>]*>", picture[:2000]):
        stated = dict(re.findall(rb' (width|height)="(\d+)', svg[0]))
        return int(stated.get(b"width", 300)), int(stated.get(b"height", 150))
    return Image.open(io.BytesIO(picture)).size


def with_figures(html: str, read: Callable[[str], bytes | None], live: dict[str, Path]) -> str:
    """`read` gives the bytes that a link leads to; `live` the description of each figure that moves, by name."""

    def replace(found: re.Match[str]) -> str:
        if (picture := read(found["src"])) is None:
            return found[0]
        width, height = size(picture)
        drawn = ' class="plot"' if re.search(r"\b(figures|plots)/", found["src"]) else ""
        image = (
            f'<img{drawn} alt="{found["alt"]}" src="{found["src"]}" width="{width}" '
            f'height="{height}" style="aspect-ratio:{width}/{height}" loading="lazy">'
        )
        caption = f"<figcaption>{found['caption']}</figcaption>" if found["caption"] else ""
        if (name := Path(found["src"]).stem) not in live:
            return f"<figure>{image}{caption}</figure>"
        controls = controls_html(json.loads(live[name].read_text("utf-8")))
        opening = f'<figure class="live" data-script="figures" data-figure="{name}">'
        return f'{opening}<div class="stage">{image}</div>{controls}{caption}</figure>'

    return ALONE.sub(replace, html)
