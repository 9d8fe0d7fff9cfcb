"""The tables that `make bench` saves, as Markdown."""

import json
from typing import Any

from coursekit.source.project import Project

RESULTS = "contributing/speed.json"


def markdown_table(table: dict[str, Any]) -> str:
    rows = [table["columns"], ["---"] + ["--:"] * (len(table["columns"]) - 1), *table["rows"]]
    lines = "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)
    return f"### {table['title']}\n\n{lines}"


def measurements(project: Project) -> str:
    saved = json.loads((project.docs / RESULTS).read_text("utf-8"))
    tables = [markdown_table(table) for part in saved["parts"].values() for table in part]
    return "\n\n".join([f"Measured on {saved['machine']}.", *tables])
