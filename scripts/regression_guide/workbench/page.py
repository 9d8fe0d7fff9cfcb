"""Answers each request from the page: reads the file, fits it and tests it, and sends each part once it is ready."""

import base64
from collections.abc import Callable
from typing import Any

import numpy as np

from regression_guide.reader.cautions import Caution, cautions_about
from regression_guide.reader.choices import Choice, Choices, FileError
from regression_guide.reader.fitting import Fit, fit_reading
from regression_guide.reader.reading import Reading, read
from regression_guide.reader.table import read_table
from regression_guide.workbench.reading_view import reading_view
from regression_guide.workbench.results import fit_view, trial_view
from regression_guide.workbench.settings import read_settings
from regression_guide.workbench.shown import Shown
from regression_guide.workbench.takeaway import as_zip, results_text, script_for, stem_of
from regression_guide.workbench.trial import run_trial

Send = Callable[[Shown], None]

ABOUT_THE_LAYOUT = ("encoding", "separator", "header", "long-rows")
TOO_LARGE = "The table, with its dummies, is too large for this browser. Use fewer inputs, or your own computer."

last_results: dict[str, tuple[object, Any]] = {}


def remembered(step: str, depends_on: object, work: Callable[[], Any]) -> Any:
    """Do a step again only if what it depends on has changed, so that a new seed does not read the file again."""
    if step not in last_results or last_results[step][0] != depends_on:
        last_results.pop(step, None)  # to free its memory first
        last_results[step] = depends_on, work()
    return last_results[step][1]


def fit_with_cautions(reading: Reading) -> tuple[Fit, list[Caution]]:
    fit = fit_reading(reading)
    return fit, cautions_about(fit)


def work_through(request: Shown, content: bytes, send: Send) -> None:
    def progress(doing: str, share: float) -> None:
        send({"kind": "progress", "doing": doing, "share": share})

    made = [Choice(*choice) for choice in request["choices"]]
    layout = [choice for choice in made if choice.option in ABOUT_THE_LAYOUT]
    table = remembered(
        "table",
        (content, layout),
        lambda: read_table(content, Choices(layout), lambda share: progress("Reading the file", share)),
    )
    # A new separator or header can take away a column that an earlier choice was about.
    made = [choice for choice in made if not choice.column or choice.column in table.columns]
    target = request["target"] if request["target"] in table.columns else ""
    choices, decided = Choices(made), (content, made, target)
    reading = remembered("reading", decided, lambda: read(table, target, [], choices))
    send({"kind": "reading", **remembered("view", decided, lambda: reading_view(reading, content, choices))})
    if reading.questions:
        return
    if reading.problem:
        raise FileError(reading.problem)
    if not target:
        return

    progress("Fitting", 0)
    fit, cautions = remembered("fit", decided, lambda: fit_with_cautions(reading))
    shown_fit, name = fit_view(fit, cautions, request["against"]), request["name"]
    send({"kind": "fit", **shown_fit})

    try:
        settings = read_settings(request["settings"])
        trial = remembered("trial", (decided, settings), lambda: run_trial(fit.design, settings, progress))
    except FileError:
        send({"kind": "takeaway", "text": results_text(name, reading, fit, shown_fit, None), "script": ""})
        raise
    shown_trial = trial_view(trial, fit.design)
    text, script = results_text(name, reading, fit, shown_fit, shown_trial), script_for(name, fit.design, trial)
    send({"kind": "trial", **shown_trial})
    send({"kind": "takeaway", "text": text, "script": script})

    if request["wantsZip"]:
        progress("Packing the download", 0)
        packed = as_zip(name, reading, fit.design, {"lab_script.py": script, "results.txt": text})
        send({"kind": "zip", "name": f"{stem_of(name)}-lab.zip", "base64": base64.b64encode(packed).decode()})


def answer(request: Shown, content: bytes, send: Send) -> None:
    """Answer one request from the page, or send the reason why that cannot be done.

    `request` is a `Request` of browser/shapes.ts.
    """
    try:
        with np.errstate(all="ignore"):  # a descent that diverges overflows
            work_through(request, content, send)
    except FileError as problem:
        send({"kind": "problem", "text": str(problem)})
    except MemoryError:
        last_results.clear()
        send({"kind": "problem", "text": TOO_LARGE})
