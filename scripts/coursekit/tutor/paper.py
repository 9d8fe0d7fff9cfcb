"""The mock paper and its mark scheme, as Markdown, from the tutor's own questions."""

import re
from random import Random
from string import ascii_lowercase

from coursekit.source.links import relative
from coursekit.tutor.bank import Drawn
from coursekit.tutor.notation import equals
from coursekit.tutor.question import Choice, Number, Question
from coursekit.tutor.syllabus import Syllabus
from coursekit.tutor.templates import SLOT


def filled(text: str) -> str:
    """Ordinary Markdown and TeX."""
    return SLOT.sub(lambda found: found[1].replace("²", "^2"), text).replace(r"\frac", r"\dfrac")


def marks(field: Number | Choice) -> int:
    return 2 if isinstance(field, Number) else 1


def counted(total: int) -> str:
    return "1 mark" if total == 1 else f"{total} marks"


def asked(question: Question, rng: Random) -> tuple[str, str]:
    """The question, and its answers with the working."""
    paper, scheme = [question.prompt], []
    if question.plot:
        paper.append(f"![{question.plot.alt}]({relative(question.plot.file, 'practice/')})")
    if any(isinstance(field, Number) for field in question.fields):
        paper.append(f"*Where an answer is not exact, round it to {question.places} decimal places.*")
    for letter, field in zip(ascii_lowercase, question.fields, strict=False):
        label = f"**({letter})** {field.label}"
        if isinstance(field, Number):
            paper.append(f'{label} <span class="blank"></span>')
            answer = "$" + re.sub("« (= )?", "«", equals(field.answer, question.places)) + "$"
        else:
            options = field.options(rng)
            paper += [
                label,
                '<div class="options" markdown>',
                "\n".join(f"1. {option}" for option in options),
                "</div>",
            ]
            answer = f"{ascii_lowercase[options.index(field.answer)].upper()}. {field.answer}"
        scheme.append(f"{label} *[{counted(marks(field)).replace(' ', '&nbsp;')}]*<br>{answer}")
    working = "\n".join(f"1. {step}" for step in question.working)
    return filled("\n\n".join(paper)), filled(
        "\n\n".join([*scheme, '<div class="worked" markdown>', working, "</div>"])
    )


def paper_and_scheme(syllabus: Syllabus, bank: dict[tuple[str, str], list[Drawn]]) -> tuple[str, str]:
    rng, paper, scheme, total = Random("mock paper"), [], [], 0
    for number, (topic, name) in enumerate(syllabus.paper, 1):
        question = rng.choice(bank[topic, name]).question
        worth = sum(map(marks, question.fields))
        total += worth
        heading = f"## {number}. {syllabus.topics[topic].title} ({counted(worth)})"
        text, answers = asked(question, rng)
        paper.append(f'<div class="paper" markdown>\n\n{heading}\n\n{text}\n\n</div>')
        scheme.append(f'<div class="paper" markdown>\n\n{heading}\n\n{answers}\n\n</div>')
    top = f"**{len(syllabus.paper)} questions, {counted(total)} in all.**"
    return "\n\n".join([top, *paper]), "\n\n".join([top, *scheme])
