"""Puts buttons on code blocks. They are in the HTML from the start, so nothing moves when scripts arrive."""

import hashlib
import re
import sys
from html import unescape

from coursekit.execute.needs import imported_modules, named_files
from coursekit.source.links import relative
from coursekit.source.project import Project

BLOCK = re.compile(
    r'<div class="(?:language-(?P<language>\w+) )?highlight">(?:<span class="filename">(?P<title>.*?)</span>)?'
    r"<pre><code>(?P<code>.*?)</code></pre></div>",
    re.DOTALL,
)
COMMAND_BELOW = re.compile(r'\s*<div[^>]*><span class="filename">(python .*?)</span>')
LONG = 45  # lines; a longer program scrolls, which keeps Run and the output within reach of its first lines
RUN_BAR = (
    '<div class="bar run-bar"><button class="primary" data-action="run">Run</button>'
    '<button data-action="stop" disabled>Stop</button><button data-action="edit">Edit</button>'
    '<button data-action="reset" disabled>Reset</button></div>'
)


def text_of(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", html))


def libraries(code: str) -> set[str]:
    return imported_modules(code) - sys.stdlib_module_names


def with_buttons(html: str, page: str, project: Project) -> str:
    def replace(block: re.Match[str]) -> str:
        title, code = block["title"] or "", text_of(block["code"])
        scrolls = f'<pre tabindex="0"><code>{block["code"]}</code></pre>'
        if title == "Output" or title.startswith("python "):
            return f'<div class="listing output"><div class="bar"><span>{title}</span></div>{scrolls}</div>'
        buttons = '<button data-action="copy">Copy</button>'
        classes, program, below = f"listing highlight language-{block['language']}", "", ""
        if title.endswith(".py"):
            buttons += f'<a href="{relative(f"snippets/{title}", page)}" download>Download</a>'
        if block["language"] == "python" and not page.endswith(".py"):
            classes += " long" * (code.count("\n") > LONG) + " wrong" * (title == "Wrong")
            command = COMMAND_BELOW.match(html, block.end())
            files = named_files(code + (command[1] if command else ""), [project.data])
            if libraries(code) <= {"numpy"} and not files:
                name = title if title.endswith(".py") else hashlib.sha256(code.encode()).hexdigest()[:12]
                program, below = f' data-program="{name}"', RUN_BAR
            elif files:
                links = [f'<a href="{relative(f"data/{file.name}", page)}" download>{file.name}</a>' for file in files]
                below = f'<p class="needs">Save {" and ".join(links)} in the same folder.</p>'
        label = title or ("Python" if block["language"] in ("python", "pycon") else "")
        bar = f'<div class="bar"><span>{label}</span>{buttons}</div>'
        return f'<div class="{classes}"{program}>{bar}{scrolls}{below}</div>'

    return BLOCK.sub(replace, html)
