"""A page with the code that it runs, and the faults that need no other page's text."""

from collections.abc import Iterable
from dataclasses import dataclass

from coursekit.check.formulas import formula_faults
from coursekit.check.names import Names
from coursekit.check.numbers import number_faults
from coursekit.check.printed import read_numbers
from coursekit.check.programs import program_faults
from coursekit.execute.jobs import Job, Results
from coursekit.execute.needs import Finder
from coursekit.execute.notebooks import notebook_job
from coursekit.execute.programs import Program, find_programs, session_job
from coursekit.execute.quantities import Quantities
from coursekit.formulas.typeset import Typesetter
from coursekit.source.document import Document
from coursekit.source.faults import Fault


class Page:
    def __init__(self, document: Document, finder: Finder) -> None:
        source, self.document = document.source, document
        self.programs, self.faults = find_programs(document, finder)
        self.notebook = notebook_job(source, finder) if source.cells else None
        self.jobs = [program.job for program in self.programs]
        self.jobs += [session_job(fence, source) for fence in document.fences if fence.language == "pycon"]
        if self.notebook:
            self.jobs.append(self.notebook)


@dataclass(frozen=True)
class Outcome:
    faults: list[Fault]
    numbers: int


def variables(job: Job, results: Results) -> Names:
    ran = results.value(job)
    return Names(ran.variables if ran else {}, results.fault(job))


def shared_names(quantities_job: Job, pages: Iterable[Page], results: Results) -> Names:
    """What a numbers comment on any page may name."""
    quantities = results.value(quantities_job) or Quantities(fault=results.fault(quantities_job))
    notebooks, snippets = {}, {}
    for page in pages:
        if page.notebook:
            notebooks[page.document.source.path.stem.replace("-", "_")] = variables(page.notebook, results)
        for program in page.programs:
            if name := program.listing.fence.snippet:
                snippets[name.removesuffix(".py")] = variables(program.job, results)
    return Names(quantities.values | {"notebook": notebooks, "snippet": snippets}, quantities.fault)


def check_page(page: Page, names: Names, results: Results, typesetter: Typesetter) -> Outcome:
    document = page.document

    def line_of(program: Program) -> int:
        return document.source.line(program.listing.fence.rows.start)

    def names_at(line: int) -> Names:
        above = [program.job for program in page.programs if line_of(program) < line]
        nearest = above[-1] if above else page.notebook
        return Names(names | {"ran": variables(nearest, results) if nearest else {}}, names.failure)

    faults = [*document.faults, *page.faults, *filter(None, map(results.fault, page.jobs))]
    faults += formula_faults(document, typesetter)
    faults += program_faults(document, page.programs, results)
    if document.faults:  # it was not read as meant, so complaints about its numbers would bury the cause
        return Outcome(faults, 0)
    numbers, false_sums = read_numbers(document)
    return Outcome([*faults, *false_sums, *number_faults(document, numbers, names_at)], len(numbers))
