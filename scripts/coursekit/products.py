"""The files that jobs make for the site: figures, scripts, the tutor's bank and Python for the browser."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from coursekit.execute import deno
from coursekit.execute.figures import STYLE, figure_jobs
from coursekit.execute.jobs import Job
from coursekit.formulas import typeset
from coursekit.ship.bundle import bundle_job
from coursekit.source.document import Document
from coursekit.source.project import PACKAGE, Project

HARNESS = PACKAGE / "browser/runner/harness.py"
TUTOR = Job("tutor's questions", "coursekit.tutor.export:export", inputs=(*typeset.SOURCES, STYLE), cost=12)
RUNTIME = Job("Python for the browser", "coursekit.ship.runtime:fetch", inputs=(deno.LOCK, HARNESS), cost=4)
LICENCES = Job("licences", "coursekit.ship.licences:gather", inputs=(deno.LOCK, deno.CONFIG))


def site_jobs(documents: Iterable[Document], project: Project) -> list[Job]:
    """Only what some page uses."""
    text = "\n".join(document.text for document in documents)
    jobs = [bundle_job(), LICENCES, *(job for name, job in figure_jobs(project).items() if name in text)]
    return jobs + [TUTOR] * ("tutor-topics" in text) + [RUNTIME] * ("```python" in text)


class Products:
    """In a job's folder, site/ is published, generated/NAME.md fills `<!-- generated: NAME -->`, and
    live.json describes the controls of the figure beside it."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self.files: dict[str, Path] = {}
        self.markdown: dict[str, Callable[[], str]] = {}
        self.live: dict[str, Path] = {}
        for folder in folders:
            site = folder / "site"
            self.files |= {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
            self.markdown |= {path.stem: partial(path.read_text, "utf-8") for path in folder.glob("generated/*.md")}
            if (live := folder / "live.json").exists():
                self.live |= {figure.stem: live for figure in site.glob("figures/*.svg")}
