"""The tutor's topics, in order, and the mock paper."""

from coursekit.tutor.syllabus import Syllabus, topics_in
from regression_guide.questions import plots
from regression_guide.questions.mistakes import MISTAKES
from regression_guide.questions.topics import categories, derive, descent, fit, interpret, line, matrix, residuals
from regression_guide.symbols.examples import symbols

PAPER = [
    ("line", "with_sums"), ("fit", "every_score"), ("derive", "no_intercept"), ("matrix", "solve_the_equations"),
    ("descent", "two_steps"), ("descent", "predict_the_path"), ("interpret", "in_real_units"),
    ("categories", "three_groups"), ("categories", "slope_with_interaction"), ("residuals", "what_to_do"),
]  # fmt: skip
TOPICS = topics_in(line, fit, derive, matrix, descent, interpret, categories, residuals)
SYLLABUS = Syllabus(TOPICS, MISTAKES, PAPER, [symbols().usual.in_general()], plots.pictures)
