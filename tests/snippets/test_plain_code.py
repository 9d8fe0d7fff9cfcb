"""A snippet that is meant to be read whole holds no idiom that a beginner could not explain."""

import ast

import pytest
from conftest import ROOT

TOOLS = {"by_hand.py", "fit_csv.py"}  # these are for running, and are too long to read whole
READ_WHOLE = sorted(path.name for path in ROOT.glob("snippets/*.py") if path.name not in TOOLS)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def count_loops(comprehension):
    return sum(isinstance(node, ast.comprehension) for node in ast.walk(comprehension))


def idiom_of(node):
    """Name the idiom that this piece of syntax is, if it is one that a beginner would trip over."""
    match node:
        case ast.NamedExpr():
            return "a walrus"
        case ast.Starred():
            return "star unpacking"
        case ast.For(orelse=[_, *_]) | ast.While(orelse=[_, *_]):
            return "else after a loop"
        case ast.Assign(targets=[_, _, *_]):
            return "a chained assignment"
        case ast.Name(id="getattr"):
            return "getattr"
        case ast.Call(func=ast.Attribute(attr="column_stack"), args=[ast.List(elts=[_])]):
            return "column_stack as a reshape"
        case _ if isinstance(node, COMPREHENSIONS) and count_loops(node) > 1:
            return "a nested comprehension"
    return None


def idioms_in(code):
    return [f"line {node.lineno}: {idiom_of(node)}" for node in ast.walk(ast.parse(code)) if idiom_of(node)]


@pytest.mark.parametrize("name", READ_WHOLE)
def test_a_snippet_is_plain(name):
    assert idioms_in((ROOT / "snippets" / name).read_text("utf-8")) == []


@pytest.mark.parametrize(
    "code",
    [
        "print(n := 3)",
        "first, *rest = names",
        "for n in rows: pass\nelse: stop()",
        "curve = curves[1] = fit()",
        "getattr(table, 'columns', [])",
        "np.column_stack([x])",
        "[[n for n in row] for row in rows]",
        "[n for row in rows for n in row]",
    ],
)
def test_each_idiom_is_noticed(code):
    assert len(idioms_in(code)) == 1
