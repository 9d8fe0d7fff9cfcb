"""Executes a notebook through mkdocs-jupyter, keeping its outputs and its variables."""

import json
import os
import re
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

from coursekit.execute import variables
from coursekit.execute.figures import STYLE
from coursekit.execute.jobs import Job, JobError
from coursekit.execute.needs import Files, contents, folder_with, named_files, refuse_outside_help
from coursekit.source.document import Document

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
# A first and a last cell that readers never see.
SET_UP = """\
%config InlineBackend.figure_formats = ["svg"]
%config InlineBackend.print_figure_kwargs = {{"bbox_inches": None, "facecolor": "none"}}
import matplotlib.style
matplotlib.style.use({style!r})
del matplotlib"""
SAVE = "__import__('runpy').run_path({module!r})['save'](globals(), {result!r})"


def notebook_files(document: Document, data: Path) -> list[Path]:
    code = "\n".join(cell.text for cell in document.cells if cell.is_code)
    return named_files(code, [data, document.path.parent])


def notebook_job(document: Document, data: Path) -> Job:
    """The key covers the code alone, so editing a text cell runs nothing again."""
    code = tuple(cell.text for cell in document.cells if cell.is_code)
    lines = tuple(cell.line for cell in document.cells if cell.is_code)
    files = contents(notebook_files(document, data))
    label = f"notebook {document.path.name}"
    return Job(label, f"{__name__}:run", (code, files), (STYLE,), (document.path, 1), cost=10, hints=(lines,))


def executed(sources: list[str]) -> list[list[dict[str, Any]]]:
    """Each cell's outputs. In place of mkdocs-jupyter's page template stands one that writes the cells as JSON."""
    import jupytext
    import nbformat
    from mkdocs_jupyter import convert
    from mkdocs_jupyter.config import settings

    with tempfile.TemporaryDirectory() as templates:
        template = Path(templates, "mkdocs_html", "notebook.html.j2")
        template.parent.mkdir()
        template.write_text("{{ nb.cells | tojson }}")
        settings.templates_dir = templates
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        path = Path(templates, "notebook.py")  # given a .py file, it runs the kernel in the current folder
        jupytext.write(nbformat.v4.new_notebook(cells=cells), path, fmt="py:percent")
        # Errors are allowed here only so that `run` can report the first one with its line.
        written = convert.nb2html(str(path), execute=True, kernel_name=KERNEL["name"], allow_errors=True)
    return [cell["outputs"] for cell in json.loads(written)]


def refuse_complaints(outputs: list[dict[str, Any]], marker_line: int) -> None:
    for output in outputs:
        if output["output_type"] == "error":
            trace = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(output["traceback"]))
            problem, within = (
                f"raises {output['ename']}: {output['evalue']}",
                re.search(r"In\[\d+\], line (\d+)", trace),
            )
        elif output.get("name") == "stderr":
            said = re.sub(r"^\S.*?:\d+: ", "", output["text"].strip()).partition("\n")[0]
            problem, within = f"warns: {said}", re.match(r".*ipykernel_\d+.\d+\.py:(\d+)", output["text"])
        else:
            continue
        advice = "A notebook must run from top to bottom, in an empty folder, without errors or warnings."
        raise JobError(f"this cell {problem}", advice, marker_line - 1 + (int(within[1]) if within else 0))


def run(out: Path, code: tuple[str, ...], files: Files, lines: tuple[int, ...]) -> None:
    for source, line in zip(code, lines, strict=True):
        refuse_outside_help(source, line)
    save = SAVE.format(module=variables.__file__, result=str(out / "variables.json"))
    with folder_with(files) as folder, tempfile.TemporaryDirectory() as profile, chdir(folder):
        # Keep the contributor's own IPython start-up files and kernels out of it.
        os.environ.update(IPYTHONDIR=profile, JUPYTER_CONFIG_DIR=profile, JUPYTER_DATA_DIR=profile)
        if os.name == "posix":  # a private socket in place of an open port
            Path(profile, "jupyter_config.json").write_text(json.dumps({"KernelManager": {"transport": "ipc"}}))
        outputs = executed([SET_UP.format(style=str(STYLE)), *code, save])
    for cell_outputs, line in zip(outputs, [1, *lines, 1], strict=True):
        refuse_complaints(cell_outputs, line)
    (out / "outputs.json").write_text(json.dumps(outputs[1:-1]), "utf-8")
