"""Bundles each file in browser/entries/ into a classic script, which also works from disk."""

import re
from collections.abc import Mapping
from pathlib import Path

from coursekit.execute import deno
from coursekit.execute.jobs import Job
from coursekit.source.project import COURSE, PACKAGE

BROWSER = PACKAGE / "browser"
SCRIPTS = "assets/js"


def bundle_job() -> Job:
    sources = (*sorted(BROWSER.rglob("*.ts")), *sorted(COURSE.rglob("*.ts")), deno.CONFIG, deno.LOCK)
    return Job("browser code", f"{__name__}:bundle", inputs=sources, place=(BROWSER, 1))


def bundle(out: Path) -> None:
    entries = [str(path) for path in sorted((BROWSER / "entries").glob("*.ts"))]
    options = ["--minify", "--platform=browser", "--format=iife", f"--outdir={out / 'site' / SCRIPTS}"]
    deno.output("bundle", *options, *entries)


def with_scripts_inline(html: str, files: Mapping[str, Path | bytes]) -> str:
    """A script that a page names itself is what the reader came for, so it is not left a round trip away."""

    def replace(found: re.Match[str]) -> str:
        script = files.get(found[2])
        return (
            f'<script data-src="{found[1]}">{script.read_text("utf-8")}</script>'
            if isinstance(script, Path)
            else found[0]
        )

    return re.sub(rf'<script src="([./]*({SCRIPTS}/\w+\.js))"></script>', replace, html)
