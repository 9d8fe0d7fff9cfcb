"""Bundles each file in browser/entries/ into a classic script, which also works from disk."""

from pathlib import Path

from regression_guide.jobs import Job
from regression_guide.project import PACKAGE
from regression_guide.render import deno

BROWSER = PACKAGE / "browser"
SCRIPTS = "assets/js"


def bundle_job() -> Job:
    sources = (*sorted(BROWSER.rglob("*.ts")), deno.CONFIG, deno.LOCK)
    return Job("browser code", f"{__name__}:bundle", inputs=sources, place=(BROWSER, 1))


def bundle(out: Path) -> None:
    entries = [str(path) for path in sorted((BROWSER / "entries").glob("*.ts"))]
    options = ["--minify", "--platform=browser", "--format=iife", f"--outdir={out / 'site' / SCRIPTS}"]
    deno.output("bundle", *options, *entries)
