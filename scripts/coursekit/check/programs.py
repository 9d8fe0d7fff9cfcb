"""Programs that a page shows other than as they are, and the page as it should be."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from coursekit.execute.jobs import Results
from coursekit.execute.programs import Program
from coursekit.source.document import Document
from coursekit.source.faults import Fault
from coursekit.source.listings import Fence, tidied
from coursekit.source.source import Source


def how_to_sync(command: str) -> str:
    return f"`make sync` (or `uv run {command} sync`)"


def edited_in_page(program: Program) -> bool:
    fence = program.listing.fence
    return fence.content != program.code and fence.was_edited


def difference(source: Source, fence: Fence, wanted: str, problem: str, advice: str) -> Fault:
    pairs = zip([*fence.content.split("\n"), None], wanted.split("\n"), strict=False)
    row = next((row for row, (shown, right) in enumerate(pairs) if shown != right), 0)
    return source.fault(fence.rows.start + 1 + row, problem, advice)


def edit_fault(source: Source, program: Program, command: str) -> Fault:
    fence = program.listing.fence
    advice = (
        f"Make your change in snippets/{fence.snippet}, which the block only shows.\n"
        f"Then empty the block, and run {how_to_sync(command)}."
    )
    return difference(source, fence, program.code, f"this copy of {fence.snippet} was edited in the page", advice)


def program_faults(document: Document, programs: list[Program], results: Results) -> Iterator[Fault]:
    source, command = document.source, results.course.name
    sync = f"Run {how_to_sync(command)}, read the diff, and commit it."
    for fence in document.fences:
        if fence.is_misspelt:
            yield source.fault(fence.rows.start, "start a Python block with ```python, so that it is run")
    for program in programs:
        fence, output, ran = program.listing.fence, program.listing.output, results.value(program.job)
        if edited_in_page(program):
            yield edit_fault(source, program, command)
        elif fence.content != program.code:
            yield difference(source, fence, program.code, f"this block differs from snippets/{fence.snippet}", sync)
        elif ran and tidied(ran.printed) != tidied(output.content if output else ""):
            problem = "the output shown is not what this program prints"
            if output:
                yield difference(source, output, tidied(ran.printed), problem, sync)
            else:
                yield source.fault(fence.rows[-1], problem, sync)


def unshown_snippets(snippets: Iterable[Path], documents: Iterable[Document], command: str) -> Iterator[Fault]:
    shown = {fence.snippet for document in documents for fence in document.fences}
    for path in snippets:
        if path.name not in shown:
            advice = (
                f'Add an empty block to a page, starting ```python title="{path.name}".\nRun {how_to_sync(command)}.'
            )
            yield Fault(path, 1, "no page shows this snippet, so nothing runs it", advice)


def synced(source: Source, programs: list[Program], results: Results) -> str:
    """The Markdown with each program and its output as they are now. An edit made in the page is left alone."""
    rows = source.markdown.split("\n")
    for program in reversed(programs):
        if (ran := results.value(program.job)) and not edited_in_page(program):
            program.listing.written_into(rows, program.code, ran.printed)
    return "\n".join(rows)
