"""Rewrites a numpy program, so that its operators and calls go through whole_numbers.py."""

import ast
import copy
import operator
from typing import Any

from coursekit.inpage.whole_numbers import WholeNumbers

# Each operator's name in the `operator` module.
OPERATORS = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.MatMult: "matmul", ast.Pow: "pow", ast.Div: "truediv",
    ast.FloorDiv: "floordiv", ast.Mod: "mod", ast.LShift: "lshift", ast.RShift: "rshift", ast.BitAnd: "and_",
    ast.BitOr: "or_", ast.BitXor: "xor", ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt",
    ast.GtE: "ge",
}  # fmt: skip
INDEX_TRICKS = {"r_", "c_", "mgrid", "ogrid"}  # these make an array with square brackets, and not with a call


def names_for(numbers: WholeNumbers) -> dict[str, object]:
    """Gives the functions that a rewritten program calls, by the names that it uses for them."""
    return {
        "__operate__": numbers.operate,
        "__compare__": numbers.compare,
        "__foresee__": numbers.foresee,
        "__ready__": numbers.ready,
        "__indexed__": numbers.indexed,
        **{f"__{name}__": getattr(operator, name) for name in OPERATORS.values()},
    }


def call_of(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def function_for(sign: ast.operator | ast.cmpop) -> ast.Name:
    return ast.Name(f"__{OPERATORS[type(sign)]}__", ast.Load())


def is_small_literal(node: ast.expr) -> bool:
    """Says whether this is a number, written out in full, that fits in 32 bits."""
    return isinstance(node, ast.Constant) and isinstance(node.value, int | float) and node.value < 2**31


class Rewriter(ast.NodeTransformer):
    """Puts every new node where the old one stood, so that a traceback still points at the reader's own text."""

    def __init__(self, tree: ast.AST) -> None:
        # A program can read its annotations back as text, so they stay as they were written.
        self.annotations = {
            getattr(node, field, None) for node in ast.walk(tree) for field in ("annotation", "returns")
        }

    def visit(self, node: ast.AST) -> Any:
        return node if node in self.annotations else super().visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div):
            return node  # numpy divides in floats
        return ast.copy_location(call_of("__operate__", function_for(node.op), node.left, node.right), node)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if len(node.ops) > 1 or type(node.ops[0]) not in OPERATORS or is_small_literal(node.comparators[0]):
            return node
        return ast.copy_location(call_of("__compare__", function_for(node.ops[0]), node.left, *node.comparators), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        can_be_read_twice = not any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(node.target))
        self.generic_visit(node)
        if can_be_read_twice:
            before = copy.copy(node.target)
            before.ctx = ast.Load()
            node.value = call_of("__foresee__", function_for(node.op), before, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.func = ast.copy_location(call_of("__ready__", node.func), node.func)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        match node.value:
            case ast.Name(name) | ast.Attribute(_, name) if name in INDEX_TRICKS:
                node.value = ast.copy_location(call_of("__indexed__", node.value), node.value)
        return node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.pattern:
        return node  # the + in a pattern is no operator


def compile_rewritten(source: str, filename: str, mode: str, flags: int = 0, dont_inherit: bool = True) -> Any:
    """Does what `compile` does, to the rewritten source."""
    tree = compile(source, filename, mode, flags | ast.PyCF_ONLY_AST, dont_inherit)
    rewritten = ast.fix_missing_locations(Rewriter(tree).visit(tree))
    return compile(rewritten, filename, mode, flags, dont_inherit)
