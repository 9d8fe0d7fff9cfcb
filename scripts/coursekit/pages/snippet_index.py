"""The table of all snippets, from their own first lines."""

import re
from collections.abc import Mapping

from coursekit.execute.needs import named_files
from coursekit.pages.code import libraries
from coursekit.source.document import Document, read_text
from coursekit.source.project import Project

PACKAGES = {"sklearn": "scikit-learn"}


def snippet_index(documents: Mapping[str, Document], project: Project) -> str:
    """Markdown for a page at the top of docs/, grouped by the page that shows each snippet."""
    groups = []
    for page, document in documents.items():
        shown = dict.fromkeys(part.title for part in document.parts if part.language == "python")
        items = []
        for path in (project.snippets / name for name in shown if (project.snippets / name).is_file()):
            code = read_text(path)
            summary = found[1] if (found := re.match(r'"""(.*?)(?:"""|\n)', code)) else ""
            needs = sorted(PACKAGES.get(name, name) for name in libraries(code))
            needs += [f'<a href="data/{f.name}" download>{f.name}</a>' for f in named_files(code, [project.data])]
            link = f'<a href="snippets/{path.name}" download><code>{path.name}</code></a>'
            items.append(f"- {link} {summary} *Needs {', '.join(needs) or 'only Python'}.*")
        if items and (title := re.search(r"(?m)^# (.*)", document.text)):
            groups.append("\n".join([f"### [{title[1]}]({page})", "", *items]))
    return "\n\n".join(groups)
