"""The list of all snippets, from their own first lines."""

from collections.abc import Mapping
from html import escape

from coursekit.check.pages import Page
from coursekit.execute.needs import Finder
from coursekit.source.links import relative

PACKAGES = {"sklearn": "scikit-learn"}


def snippet_index(pages: Mapping[str, Page], here: str, finder: Finder) -> str:
    """Markdown, grouped by the page that shows each snippet."""
    groups = []
    for name, page in pages.items():
        items = {}
        for program in page.programs:
            if snippet := program.listing.fence.snippet:
                found = finder.in_code(program.code)
                needs = sorted(PACKAGES.get(library, library) for library in found.libraries)
                files = [path.name for path in finder.needs([found], [finder.project.data]).files]  # not its arguments
                needs += [f'<a href="{relative(f"data/{file}", here)}" download>{file}</a>' for file in files]
                link = f'<a href="{relative(f"snippets/{snippet}", here)}" download><code>{snippet}</code></a>'
                items[snippet] = f"- {link} {escape(found.summary, False)} *Needs {', '.join(needs) or 'only Python'}.*"
        if items:
            groups.append(
                "\n".join([f"### [{page.document.title or name}](<{relative(name, here)}>)", "", *items.values()])
            )
    return "\n\n".join(groups)
