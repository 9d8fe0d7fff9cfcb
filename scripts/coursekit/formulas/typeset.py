"""TeX to SVG, through one long-lived MathJax process."""

import json
import re
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from pathlib import Path
from xml.etree.ElementTree import fromstring

from coursekit.execute import deno
from coursekit.formulas import mathml, svg
from coursekit.source.document import Part

SCRIPT = Path(__file__).with_name("mathjax.ts")
SOURCES = (SCRIPT, deno.LOCK)
Tex = tuple[str, bool]  # the source, and whether it is displayed on a line of its own
DEFINITION = re.compile(r"\\((re)?new(command|environment)|def|let|DeclareMathOperator|label)(?![a-zA-Z])")


def tex_of(part: Part) -> Tex:
    return " ".join(part.body.split()), part.kind != "inline"


@dataclass(frozen=True)
class Formula:
    picture: str = ""
    spoken: str = ""  # MathML
    text: str = ""
    glyphs: dict[str, str] = field(default_factory=dict)
    error: str = ""

    def html(self, tex: Tex, is_name: bool = False) -> str:
        """In the name of a link or heading, MathML counts as no text at all, so there it is plain."""
        source, display = tex
        opening = f'<mjx-container{" display" * display} data-tex="{escape(source)}">'
        spoken = escape(self.text) if is_name else self.spoken
        return f"{opening}{self.picture}<mjx-assistive-mml>{spoken}</mjx-assistive-mml></mjx-container>"


def formula_from(answer: dict[str, str]) -> Formula:
    if "error" in answer:
        return Formula(error=answer["error"])
    glyphs: dict[str, str] = {}
    tree = fromstring(answer["mathml"])
    picture = svg.flatten(fromstring(answer["svg"]), glyphs)
    return Formula(picture, mathml.lean(tree), " ".join(mathml.plain(tree).split()), glyphs)


class Typesetter:
    def __init__(self) -> None:
        self.known: dict[Tex, Formula] = {}

    @cached_property
    def process(self) -> "subprocess.Popen[str]":
        command = deno.command("run", "--allow-env", str(SCRIPT))
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def typeset(self, wanted: Iterable[Tex]) -> None:
        """Makes sure that each formula is in `known`."""
        new = [tex for tex in dict.fromkeys(wanted) if tex not in self.known]
        for tex in new:
            if found := DEFINITION.search(tex[0]):  # MathJax would remember it
                self.known[tex] = Formula(
                    error=f"{found[0]} would leak into other pages; write the symbols out in full"
                )
        if not (new := [tex for tex in new if tex not in self.known]):
            return
        assert self.process.stdin and self.process.stdout
        print(json.dumps(new), file=self.process.stdin, flush=True)
        if not (line := self.process.stdout.readline()):
            self.close()
            raise RuntimeError("MathJax stopped. Its first run downloads it from npm; Deno's message is above.")
        self.known.update(zip(new, map(formula_from, json.loads(line)), strict=True))

    def __getitem__(self, tex: Tex) -> Formula:
        self.typeset([tex])
        return self.known[tex]

    def close(self) -> None:
        if process := vars(self).pop("process", None):
            process.communicate()
