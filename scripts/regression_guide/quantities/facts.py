"""Numbers that are quoted or defined, not computed. Each says where it comes from."""

# The CS5100 study guide for week 2. The slides themselves are not available to this project.
week = 2
previous_week = 1
slides = {"rss": 4, "slope": 15, "interaction": (48, 49)}  # the equations that it corrects
lab_starts = 10  # random starting points in the lab's first question
techniques = (
    "least-squares", "exact-solution", "matrix-formula", "gradient-descent",
    "judging-the-fit", "dummy-variables", "interactions", "residual-plots",
)  # fmt: skip
course_chapters = (3, 6, 7)
prompt_points = (4, 6)  # data points in a practice question
prompt_round = 5  # questions between summaries

# James, Witten, Hastie, Tibshirani and Taylor, An Introduction to Statistical Learning with Applications in Python.
chapter = 3
selection_chapter = 6
section = {
    "estimating": "3.1.1", "accuracy": "3.1.2", "model": "3.1.3", "multiple": "3.2.1", "questions": "3.2.2",
    "qualitative": "3.3.1", "extensions": "3.3.2", "problems": "3.3.3", "marketing": "3.4", "knn": "3.5",
}  # fmt: skip
simple_section = "3.1"
table = {number: f"3.{number}" for number in range(1, 12)}
rse_equation = "3.25"
original_boston_inputs = 13  # the book's copy leaves one out

# scikit-learn's release that removed load_boston.
sklearn_without_boston = "1.2"

# True by definition.
unit = 1  # a slope is the change for a step of this size
ones = 1  # what the design matrix's first column holds
dummy = {"yes": 1, "no": 0}
correlation_range = (-1, 1)
probability_range = (0, 1)
integer_bits = 32
residual_by_intercept = -1  # the derivative of y - β₀ - β₁x with respect to β₀
gradient_factor = -2  # that, times the 2 from the square
small_matrix = (2, 2)  # the size that can be inverted by hand
shrinking_range = (-1, 1)  # multiplying by anything between these makes a distance smaller
intercept_count = 1
