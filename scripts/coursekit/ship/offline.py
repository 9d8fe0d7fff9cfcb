"""A zip of the built site that works from disk."""

import re
import zipfile
from pathlib import Path

from coursekit.ship.build import RECORD, files_in
from coursekit.ship.runtime import FOLDER

NAME = "linear-regression"
TO_FOLDER = re.compile(r'(<a\b[^>]*? href=")((?![a-z]+:)[^"?#]*/|(?:\.\./)*\.\.?)(?=["?#])')
TO_ITSELF = re.compile(rf'<a href="[^"]*{NAME}\.zip">.*?</a>')


def for_disk(html: str) -> str:
    """A disk shows a listing for a folder, so links name the page inside it."""
    return TO_FOLDER.sub(lambda link: f"{link[1]}{link[2].rstrip('/')}/index.html", TO_ITSELF.sub("", html))


def write_zip(site: Path) -> None:
    # A page on disk may not start a worker, so Python for the browser would be dead weight.
    names = sorted(name for name in files_in(site) - {RECORD, "404.html"} if not name.startswith(FOLDER))
    with zipfile.ZipFile(site / f"{NAME}.zip", "w") as archive:
        for name in names:
            content = (site / name).read_bytes()
            entry = zipfile.ZipInfo(f"{NAME}/{name}")  # undated, so that builds are identical
            entry.external_attr = 0o644 << 16
            archive.writestr(
                entry, for_disk(content.decode()) if name.endswith(".html") else content, zipfile.ZIP_DEFLATED
            )
