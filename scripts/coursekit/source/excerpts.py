"""Cuts top-level definitions out of a Python file, exactly as they are written."""

import ast
from itertools import pairwise
from pathlib import Path

from coursekit.source.faults import Fault, FaultError
from coursekit.source.python import DEFINITIONS, syntax_tree
from coursekit.source.regions import CLOSING, regions_in


class ExcerptError(Exception):
    """The file does not have what was asked for. The arguments are the problem and the advice."""


def names_defined(statement: ast.stmt) -> list[str]:
    if isinstance(statement, DEFINITIONS):
        return [statement.name]
    if isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign):
        targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
        parts = [part for target in targets for part in ast.walk(target)]
        return [part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)]
    return []


def rows_of(statement: ast.stmt, lines: list[str]) -> range:
    """Gives a statement's rows, with its decorators and the comments directly above it."""
    decorators = statement.decorator_list if isinstance(statement, DEFINITIONS) else []
    start = (decorators[0] if decorators else statement).lineno - 1
    while start > 0 and lines[start - 1].startswith("#") and not CLOSING.fullmatch(lines[start - 1]):
        start -= 1
    return range(start, statement.end_lineno or 0)


def is_for_its_own_file(statement: ast.stmt) -> bool:
    """Says whether a statement is an import, or the block that runs the file as a program."""
    if isinstance(statement, ast.If):
        return ast.unparse(statement.test) == "__name__ == '__main__'"
    return isinstance(statement, ast.Import | ast.ImportFrom)


def rows_of_module(tree: ast.Module, lines: list[str]) -> set[int]:
    left_out = [statement for statement in tree.body if is_for_its_own_file(statement)]
    if ast.get_docstring(tree) is not None:
        left_out.append(tree.body[0])
    return set(range(len(lines))).difference(*(rows_of(statement, lines) for statement in left_out))


def rows_of_names(tree: ast.Module, lines: list[str], names: tuple[str, ...], file_name: str) -> set[int]:
    defined = [name for statement in tree.body for name in names_defined(statement)]
    for name in names:
        if name not in defined:
            choices = ", ".join(dict.fromkeys(defined)) or "nothing"
            raise ExcerptError(f"{file_name} does not define {name}", f"At its top level it defines: {choices}")
    chosen = [rows_of(statement, lines) for statement in tree.body if set(names_defined(statement)) & set(names)]
    rows = {row for definition in chosen for row in definition}
    for above, below in pairwise(chosen):  # neighbours keep their own spacing
        if not "".join(lines[above.stop : below.start]).strip():
            rows.update(range(above.stop, below.start))
    return rows


def joined(lines: list[str], rows: set[int]) -> str:
    """Joins the rows, with two blank lines wherever some were skipped."""
    stretches: list[list[str]] = []
    for row in sorted(rows):
        if row - 1 not in rows:
            stretches.append([])
        stretches[-1].append(lines[row])
    texts = ["\n".join(stretch).strip("\n") for stretch in stretches]
    return "\n\n\n".join(text for text in texts if text)


def excerpt(path: Path, text: str, names: tuple[str, ...]) -> str:
    """Gives the named definitions in the file's own order, or with no names the whole module.

    A copy is never taken from a copy, so the order in which copies are written cannot matter.
    """
    tree, lines = syntax_tree(text), text.split("\n")
    if not tree.body:
        try:
            ast.parse(text)
        except SyntaxError as error:
            raise FaultError(Fault(path, error.lineno or 1, f"this is not Python: {error.msg}")) from None
    rows = rows_of_names(tree, lines, names, path.name) if names else rows_of_module(tree, lines)
    for region in regions_in(path, text):
        if rows.intersection(region.rows):
            advice = f"Name only what {path.name} defines itself, and copy the rest from {region.origin}."
            raise ExcerptError(f"this would copy the copy at line {region.line} of {path.name}", advice)
    return joined(lines, rows)
