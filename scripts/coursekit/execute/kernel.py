"""Executes a notebook's cells through mkdocs-jupyter. This is slow to import, so only a job does."""

import asyncio
import json
import multiprocessing
import os
import pickle
import re
import sys
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from ipykernel.kernelapp import IPKernelApp
from jupyter_client.provisioning import local_provisioner
from mkdocs_jupyter import convert
from mkdocs_jupyter.config import settings

from coursekit.execute.jobs import CAN_FORK, JobError
from coursekit.execute.needs import refuse_outside_help
from coursekit.execute.notebooks import KERNEL, Executed

# A first and a last cell that readers never see. The echo lets the worker's limit on output apply.
SET_UP = """\
%config InlineBackend.figure_formats = ["svg"]
%config InlineBackend.print_figure_kwargs = {{"bbox_inches": None, "facecolor": "none"}}
%matplotlib inline
import sys, matplotlib.style
sys.path.insert(0, "")
matplotlib.style.use({style!r})
sys.stdout.echo = sys.stderr.echo = open({echo!r}, "a", encoding="utf-8", errors="replace")
del sys, matplotlib"""
SAVE = """\
import pathlib, pickle, coursekit.execute.variables
pathlib.Path({path!r}).write_bytes(pickle.dumps(coursekit.execute.variables.public(globals())));"""


# The first use of each schema compiles it. Done on import, that is once for all notebooks.
jupytext.reads(jupytext.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell()]), "ipynb"), "ipynb")


class ForkedKernel:
    """Stands in for the `Popen` of a new Python, which would import every library again."""

    stdin = stdout = stderr = None

    def __init__(self, command: list[str], **options: Any) -> None:
        self.process = multiprocessing.get_context("fork").Process(target=self.serve, args=(command,))
        self.process.start()
        self.pid = self.process.pid or 0
        os.setpgid(self.pid, self.pid)  # Jupyter ends a kernel by killing its whole group

    def serve(self, command: list[str]) -> None:
        sys.modules["debugpy"] = None  # type: ignore[assignment]  # slow to import, and the kernel does without
        asyncio.set_event_loop(asyncio.new_event_loop())
        IPKernelApp.launch_instance(command[command.index("-f") :])

    def poll(self) -> int | None:
        return self.process.exitcode

    def wait(self) -> None:
        self.process.join()


def outputs_of(cells: list[str], private: Path) -> list[list[dict[str, Any]]]:
    """In place of mkdocs-jupyter's page template stands one that writes the cells as JSON."""
    # Keep the contributor's own IPython start-up files and kernels out of it.
    os.environ.update(dict.fromkeys(["IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"], str(private)))
    config = {
        "KernelManager": {"transport": "ipc" if os.name == "posix" else "tcp"},  # a private socket, not an open port
        "ExecutePreprocessor": {"shutdown_kernel": "immediate"},
    }
    (private / "jupyter_config.json").write_text(json.dumps(config))
    (private / "mkdocs_html").mkdir()
    (private / "mkdocs_html/notebook.html.j2").write_text("{{ nb.cells | tojson }}")
    settings.templates_dir = str(private)
    if CAN_FORK:
        local_provisioner.launch_kernel = ForkedKernel  # type: ignore[attr-defined, assignment]
    path = private / "notebook.py"  # given a .py file, it runs the kernel in the current folder
    jupytext.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))), path, fmt="py:percent")
    # Errors are allowed here only so that `run` can report the first one with its line.
    written = convert.nb2html(str(path), execute=True, kernel_name=KERNEL["name"], allow_errors=True)
    return [cell["outputs"] for cell in json.loads(written)]


def refuse_complaints(outputs: list[dict[str, Any]], first_row: int) -> None:
    for output in outputs:
        if output["output_type"] == "error":
            trace = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(output["traceback"]))
            problem, line = f"raises {output['ename']}: {output['evalue']}", re.search(r"In\[\d+\], line (\d+)", trace)
        elif output.get("name") == "stderr":
            said = re.sub(r"^\S.*?:\d+: ", "", output["text"].strip()).partition("\n")[0]
            problem, line = f"warns: {said}", re.match(r".*ipykernel_\d+.\d+\.py:(\d+)", output["text"])
        else:
            continue
        advice = "A notebook must run from top to bottom, in an empty folder, without errors or warnings."
        raise JobError(f"this cell {problem}", advice, first_row + (int(line[1]) - 1 if line else 0))


def run(cells: tuple[str, ...], style: str, course_package: str) -> Executed:
    first_rows = [sum(above.count("\n") + 1 for above in cells[:n]) for n in range(len(cells))]
    for cell, row in zip(cells, first_rows, strict=True):
        refuse_outside_help(cell, course_package, row)
    private = Path("..").resolve()
    (private / "style").write_text(style, "utf-8")
    set_up = SET_UP.format(style=str(private / "style"), echo=str(private / "stdout"))
    outputs = outputs_of([set_up, *cells, SAVE.format(path=str(private / "variables"))], private)
    for cell_outputs, row in zip(outputs, [0, *first_rows, 0], strict=True):
        refuse_complaints(cell_outputs, row)
    return Executed(outputs[1:-1], pickle.loads((private / "variables").read_bytes()))
