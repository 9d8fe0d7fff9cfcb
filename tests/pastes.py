"""Writes points as students paste them, and reads a damaged paste by the simplest rule that could judge it."""

import re
from decimal import Decimal
from fractions import Fraction

DASHES = "-−–—‐‑‒﹣－"


def columns(gap, heading="", start="", end="", foot=""):
    return lambda xs, ys: heading + "\n".join(f"{start}{x}{gap}{y}{end}" for x, y in zip(xs, ys, strict=True)) + foot


def rows(gap, template):
    return lambda xs, ys: template.replace("XS", gap.join(xs)).replace("YS", gap.join(ys))


def pairs(pair, gap, template="PAIRS"):
    return lambda xs, ys: template.replace("PAIRS", gap.join(pair.format(*point) for point in zip(xs, ys, strict=True)))


def swapped(layout):
    return lambda xs, ys: layout(ys, xs)


# Their separators never stand inside a number, so they can hold any style of number.
TABLES = {
    "Excel": columns("\t", end="\r"),
    "Excel with headings": columns("\t", "Hours studied\tMark (%)\n"),
    "y first": swapped(columns("\t", "y\tx\n")),
    "semicolons": columns(";", "x;y\n"),
    "quoted CSV": columns('","', '"x","y"\n', '"', '"'),
    "Markdown": columns(" | ", "| x | y |\n|---|--:|\n", "| ", " |"),
    "LaTeX": columns(" & ", "\\begin{tabular}{c|c}\n$x$ & $y$ \\\\ \\hline\n", "", " \\\\", "\n\\end{tabular}"),
    "a column of names": columns("\t", "name\thours\tmark\n", "Ann\t"),
    "a third column": columns("\t", "x\ty\tweight\n", end="\t7"),
    "rows from Word": rows("\t", "Hours\tXS\nMark\tYS"),
    "rows with y first": rows("; ", "y: YS\nx: XS"),
}
SPACED = {
    "columns from a PDF": columns(" "),
    "rows from a PDF": rows(" ", "x XS\ny YS"),
    "bare rows": rows(" ", "XS\nYS"),
}
OTHERS = {
    "CSV": columns(",", "x,y\n"),
    "typed columns": columns(", "),
    "typed rows": rows(", ", "x = XS\ny = YS"),
    "one line": rows(", ", "y: YS and x: XS"),
    "a cell on each line": rows("\n", "x\nXS\ny\nYS"),
    "pairs": pairs("({}, {})", ", "),
    "tight pairs": pairs("({},{})", "\n"),
    "a list of pairs": pairs("[{}, {}]", ",\n ", "points = [PAIRS]"),
    "numpy": rows(", ", "import numpy as np\ny = np.array([YS])\nx = np.array([XS])"),
    "R": rows(",", "x <- c(XS)\ny <- c(YS)"),
    "MATLAB": rows(" ", "x = [XS];\ny = [YS];"),
    "a MATLAB matrix": pairs("{} {}", "; ", "[PAIRS]"),
}
LAYOUTS = TABLES | SPACED | OTHERS


def plain(value):
    return f"{Decimal(value.numerator) / value.denominator:f}"


def grouped(value, thousands, decimal):
    return f"{float(value):,.2f}".translate(str.maketrans({",": thousands, ".": decimal}))


def in_accounts(value):
    return f"(${grouped(-value, ',', '.')})" if value < 0 else f"${grouped(value, ',', '.')}"


# Each style of number, with the layouts that can hold it.
STYLES = {
    "plain": (plain, LAYOUTS),
    "en dashes": (lambda value: plain(value).replace("-", "–"), LAYOUTS),
    "true minus signs": (lambda value: plain(value).replace("-", "−"), LAYOUTS),
    "plus signs": (lambda value: f"{float(value):+.2f}", LAYOUTS),
    "exponents": (lambda value: f"{float(value):.8e}", LAYOUTS),
    "fractions": (str, LAYOUTS),
    "pounds": (lambda value: f"£{plain(value)}", TABLES | SPACED),
    "decimal commas": (lambda value: grouped(value, "", ","), TABLES),
    "English thousands": (lambda value: grouped(value, ",", "."), TABLES),
    "German thousands": (lambda value: grouped(value, ".", ","), TABLES),
    "French thousands": (lambda value: grouped(value, "\u202f", ",") + " €", TABLES),
    "accounts": (in_accounts, TABLES),
    "units": (lambda value: f"{plain(value)} kg", TABLES),
}

CODE = r"import numpy as np|np\.array|\bc(?=\()|\band\b|<-"
LATEX = r"\\(?:begin|end)\{tabular\}(?:\{[lcr|\s]*\})?|\\hline\b"
RULE = r"(?m)^[-+|: \t]*--[-+|: \t]*$"
LONE_NUMBER = r"(?:[-+][ \t]?)?(?:\d+/\d+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"


def are_balanced(text):
    brackets = re.sub(r"[^()\[\]{}]", "", text)
    while re.search(r"\(\)|\[\]|\{\}", brackets):
        brackets = re.sub(r"\(\)|\[\]|\{\}", "", brackets)
    return not brackets


def number_lists(text, words):
    """Lists the paste's numbers in order, for each meaning of a comma or a space between digits.

    The `words` are those that the program owned up to. If anything else is left but separators and matching
    brackets, then something was dropped, and there are no lists.
    """
    text = re.sub(f"[{DASHES}]", "-", text)
    text = re.sub(f"{RULE}|{LATEX}", " ", text)
    for word in sorted(words, key=len, reverse=True):
        written = r"\s+".join(map(re.escape, word.split()))
        text = re.sub(rf"(?<![^\W\d]){written}(?![^\W\d])", " ", text, count=1)
    text = re.sub(CODE, " ", text)
    text = re.sub(r"(?<=[\])])\.(?!\d)|(?<=\.\d)\.(?!\d)", " ", text)  # a full stop
    text = re.sub(r"([\d.]+)(?:-(?![\d.])| -(?= ?[|&]| ?\\))", r"-\1", text)  # a minus that follows its number
    decimal_commas = re.sub(r"(?<!\d[,.])(\d*),(?=\d)", r"\1.", text)
    found = []
    for version in (text, decimal_commas, re.sub(r"(?<=\d)[ ,](?=\d{3})", "", text)):
        rest = re.sub(LONE_NUMBER, " ", version)
        if re.fullmatch(r'[\s,;|&\\"$=:()\[\]{}]*', rest) and are_balanced(rest):
            found.append([Fraction("".join(number.split())) for number in re.findall(LONE_NUMBER, version)])
    return found
