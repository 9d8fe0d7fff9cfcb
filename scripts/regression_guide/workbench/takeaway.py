"""Makes what a student takes away: the results as text, and the clean table with a script that repeats them."""

import io
import re
import zipfile
from pathlib import Path

import lab_split

from regression_guide.reader.fitting import Design, Fit
from regression_guide.reader.reading import Reading
from regression_guide.reader.report import clean_csv, fit_lines, reading_lines
from regression_guide.workbench.shown import Shown
from regression_guide.workbench.trial import Trial

TEMPLATE = Path(lab_split.__file__).with_name("lab_script.py")  # the snippets lie side by side


def stem_of(file_name: str) -> str:
    """Make a name that is safe for a file, and inside the script's quotes."""
    return re.sub(r"[^A-Za-z0-9]+", "-", file_name.rsplit(".", 1)[0])[:40].strip("-") or "data"


def script_for(file_name: str, design: Design, trial: Trial) -> str:
    settings = trial.settings
    rate = trial.rate * trial.loss_factor  # the script always descends on the MSE
    values = {
        "FILE": f'"{stem_of(file_name)}-clean.csv"',
        "TEST_SHARE, SEED": f"{settings.test_share!r}, {settings.seed}",
        "EPOCHS, RATE": f"{settings.epochs}, {rate:.12g}",
        "K": str(trial.k),
        "SKIP: list[int]": str([j for j in range(len(design.names)) if j not in trial.kept]),
    }
    script = TEMPLATE.read_text("utf-8")
    for name, value in values.items():
        script = re.sub(rf"(?m)^({re.escape(name)} = ).*?(  #.*)?$", rf"\g<1>{value}\2", script)
    return script


def aligned(rows: list[list[str]]) -> list[str]:
    """Write a table in columns, with hyphens for minus signs so that a spreadsheet can read it."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for name, *figures in rows:
        cells = [figure.replace("−", "-").rjust(width) for figure, width in zip(figures, widths[1:], strict=True)]
        lines.append("  ".join([name.ljust(widths[0]), *cells]))
    return lines


def results_text(file_name: str, reading: Reading, fit: Fit, fit_view: Shown, trial_view: Shown | None) -> str:
    parts = [[file_name, *reading_lines(reading), *fit.design.notes], fit_lines(fit)]
    cautions = fit_view["cautions"]
    if trial_view:
        parts += [trial_view["notes"], aligned(trial_view["coefficients"]), aligned(trial_view["scores"])]
        cautions = cautions + trial_view["cautions"]
    parts.append([f"Worth a look: {caution['text']}" for caution in cautions])
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def left_out_text(reading: Reading) -> str:
    rows = sorted((line, group.reason) for group in reading.rows.left_out for line in group.lines)
    return "".join(f"Line {line}: {reason}\n" for line, reason in rows)


def as_zip(file_name: str, reading: Reading, design: Design, texts: dict[str, str]) -> bytes:
    """Pack the clean table, the rows left out, and some other texts by name."""
    files = {f"{stem_of(file_name)}-clean.csv": "".join(clean_csv(design)), "rows-left-out.txt": left_out_text(reading)}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in (files | texts).items():
            if text:
                archive.writestr(name, text)
    return packed.getvalue()
