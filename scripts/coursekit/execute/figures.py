"""Finds the drawings and turns each into an SVG file."""

import importlib
import io
import json
import re
from contextlib import chdir
from pathlib import Path
from typing import Any

from coursekit.execute.data_script import data_script
from coursekit.execute.jobs import Job, publish
from coursekit.execute.needs import Files, contents, folder_with, named_files
from coursekit.source.project import COURSE, Project

STYLE = COURSE / "drawing/site.mplstyle"


def figure_jobs(project: Project) -> dict[str, Job]:
    """Each figure's job, by the figure's path in the site."""
    jobs = {}
    for path in sorted((COURSE / "figures").glob("[!_.]*.py")):
        name = f"figures/{path.stem.replace('_', '-')}.svg"
        files = contents(named_files(path.read_text("utf-8-sig"), [project.snippets, project.data]))
        cost = 1 + len(files)  # one that runs a snippet may import statsmodels
        jobs[name] = Job(
            f"figure {path.name}", f"{__name__}:save", (path.stem, name, files), (path, STYLE), (path, 1), cost
        )
    return jobs


def tidy_svg(svg: str) -> str:
    """Without matplotlib's preamble, comments, and digits too small to see."""
    svg = re.sub(r"<metadata>.*?</metadata>|<!--.*?-->", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    svg = re.sub(r'(?<= d=")[^"]*', lambda path: re.sub(r"(\.\d\d)\d+", r"\1", path[0]), svg)
    return re.sub(r"\s+", " ", svg).replace("> <", "><")


def save(out: Path, module: str, name: str, files: Files) -> None:
    """A drawing runs in a folder that holds the snippets and data files that it names."""
    import matplotlib.style

    with folder_with(files) as folder, chdir(folder), matplotlib.style.context(["default", STYLE]):
        drawing = importlib.import_module(f"{COURSE.name}.figures.{module}")
        drawing.draw().savefig(svg := io.StringIO(), format="svg", transparent=True)
        publish(out, name, tidy_svg(svg.getvalue()))
        if hasattr(drawing, "live"):
            live = json.dumps(drawing.live(), default=as_json)
            (out / "live.json").write_text(live, "utf-8")
            publish(out, *data_script(Path(name).stem, json.loads(live)))


def as_json(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else float(value)
