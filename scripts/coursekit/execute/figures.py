"""Finds the course's drawings, and turns each into an SVG file."""

import importlib
import io
import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

from coursekit.execute.data_script import data_script
from coursekit.execute.jobs import Job, Made
from coursekit.execute.needs import Finder

if TYPE_CHECKING:
    from matplotlib.figure import Figure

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
        f"{__name__}:draw",
        path,
        args=(course.module_name(path), name, course.plot_style.read_text("utf-8")),
        files=needs.contents,
        reads=needs.modules,
        imports=("matplotlib.backends.backend_svg", "matplotlib.style", *needs.imports),
        cost=0.2,
    )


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


def use_style(style: str) -> None:
    """For the rest of this job."""
    import matplotlib.style

    Path("../style").write_text(style, "utf-8")
    matplotlib.style.use(["default", "../style"])


def as_svg(figure: "Figure") -> bytes:
    figure.savefig(svg := io.StringIO(), format="svg", transparent=True)
    return tidy_svg(svg.getvalue())


def style_colours() -> dict[str, str]:
    """So that a figure that moves has the colours of one that does not."""
    from matplotlib import colors, rcParams

    named = {"text": rcParams["text.color"], "axes": rcParams["axes.edgecolor"]}
    named |= {f"c{n}": colour for n, colour in enumerate(rcParams["axes.prop_cycle"].by_key()["color"])}
    return {name: colors.to_hex(colour) for name, colour in named.items()}


def as_json(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else float(value)


def draw(module: str, name: str, style: str) -> Made:
    use_style(style)
    drawing = importlib.import_module(module)
    made = Made({name: as_svg(drawing.draw())})
    if hasattr(drawing, "live"):
        made.live[name] = json.loads(json.dumps(drawing.live(), default=as_json))
        made.files |= data_script(Path(name).stem, made.live[name] | {"colours": style_colours()})
    return made
