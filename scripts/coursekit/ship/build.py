"""Builds the site into a folder, replacing only what an earlier build put there."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from coursekit.source.project import PACKAGE, Project

RECORD = ".built-files"  # lists a build's files, so that the next one knows what it may delete
LITTER = {".DS_Store", "Thumbs.db"}  # left by a file browser


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_symlink() or not path.is_dir()}


def record(site: Path) -> None:
    (site / RECORD).write_text("\n".join(sorted(files_in(site) | {RECORD})), "utf-8")


def objection(out: Path, project: Project) -> str:
    if any(out.is_relative_to(source) for source in (project.docs, project.snippets, PACKAGE)):
        return f"{out} is inside the site's sources."
    if not out.exists():
        return ""
    if not out.is_dir():
        return f"{out} is a file, not a folder."
    recorded = set((out / RECORD).read_text("utf-8").splitlines()) if (out / RECORD).is_file() else set()
    for name in sorted(files_in(out) - recorded):
        if Path(name).name not in LITTER:
            return f"{out} holds {name}, which is not from an earlier build."
    return ""


def build(project: Project, out: Path, downloads: bool) -> int:
    out = out.resolve()
    if problem := objection(out, project):
        sys.exit(f"{problem} Nothing was changed. Choose a new or empty folder with --out.")
    # Built elsewhere first, so that a failed build leaves the last one whole.
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", str(project.config), "-d", str(site)]
        if status := subprocess.call(command, env={**os.environ, "GUIDE_DOWNLOADS": str(downloads).lower()}):
            return status
        if downloads:
            from coursekit.ship import offline, pdf

            pdf.write_pdf(site)
            offline.write_zip(site)
            record(site)
        if problem := objection(out, project):
            sys.exit(f"{problem} Nothing was changed.")
        out.mkdir(parents=True, exist_ok=True)
        for old in out.iterdir():
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        for new in site.iterdir():
            shutil.move(new, out)
    print(f"The site is in {out}")
    return 0
