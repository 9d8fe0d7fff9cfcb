"""Finds the course's drawings, and gives each a job. execute/drawing.py does the drawing."""

import re
from pathlib import Path
from xml.etree import ElementTree

from coursekit.course import Course
from coursekit.execute.jobs import Job
from coursekit.execute.needs import Finder

SVG = "http://www.w3.org/2000/svg"


def figure_name(module: Path) -> str:
    return module.stem.replace("_", "-")


def drawings(folder: Path) -> dict[str, Path]:
    """Each drawing's module, by its figure's path in the site."""
    return {f"figures/{figure_name(path)}.svg": path for path in sorted(folder.glob("[!_.]*.py"))}


def figure_job(name: str, path: Path, finder: Finder) -> Job:
    course, needs = finder.course, finder.course_needs(path)
    return Job(
        f"figure {path.name}",
        "coursekit.execute.drawing:draw",
        path,
        args=(course.module_name(path), name, course.plot_style.read_text("utf-8")),
        files=needs.contents,
        reads=needs.modules,
        imports=needs.imports,
        cost=0.2,
    )


def colours_job(course: Course) -> Job:
    style = course.plot_style
    return Job("plot colours", "coursekit.execute.drawing:colours", style, (style.read_text("utf-8"),))


def tidy_svg(svg: str) -> bytes:
    """Without matplotlib's preamble, comments, and digits too small to see."""
    ElementTree.register_namespace("", SVG)
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    root = ElementTree.fromstring(svg)
    for metadata in root.findall(f"{{{SVG}}}metadata"):
        root.remove(metadata)
    for element in root.iter():
        element.text, element.tail = (text if text and text.strip() else None for text in (element.text, element.tail))
        if outline := element.get("d"):
            element.set("d", " ".join(re.sub(r"(\.\d\d)\d+", r"\1", outline).split()))
    return ElementTree.tostring(root, "unicode").encode()
