"""Checks the statements of one page, with no build."""

from pathlib import Path

from coursekit.check.claims.cases import Symbols
from coursekit.check.names import Names
from coursekit.check.pages import check_statements
from coursekit.course import Vocabulary
from coursekit.source.parse import parse
from coursekit.source.source import page_source


def page(text):
    return parse(page_source(Path("p.md"), text))


def outcome(text, names=None, symbols=None, vocabulary=None):
    known = names if isinstance(names, Names) else Names(names or {})
    return check_statements(page(text), symbols or Symbols(), lambda line: known, vocabulary or Vocabulary())
