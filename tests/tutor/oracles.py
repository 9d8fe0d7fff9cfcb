"""Each type's answers by another route: numpy and statsmodels, in floats, from the numbers that were drawn.

An oracle gives each field's value; for a choice, a phrase that only the right option holds.
Under "lists" it gives every list of numbers that the working may print.
"""

import numpy as np
import statsmodels.api as sm
from sklearn.preprocessing import StandardScaler
from statsmodels.stats.diagnostic import het_breuschpagan

from regression_guide.questions.plots import cloud


def floats(*values):
    return [np.array(value, dtype=float) for value in values]


def ols(y, *inputs):
    return sm.OLS(np.array(y, dtype=float), np.column_stack([np.ones(len(y)), *floats(*inputs)])).fit()


def fitted_line(x, y, at=0):
    (x, y), fit = floats(x, y), ols(y, x)
    gram = fit.model.exog.T @ fit.model.exog
    return {
        "intercept": fit.params[0],
        "slope": fit.params[1],
        "prediction": fit.predict([1, float(at)])[0],
        "sxy": np.cov(x, y, ddof=0)[0, 1] * len(x),
        "sxx": x.var() * len(x),
        "rss": fit.ssr,
        "tss": fit.centered_tss,
        "r2": fit.rsquared,
        "rse": np.sqrt(fit.scale),
        "determinant": np.linalg.det(gram),
        **dict.fromkeys(["a", "sum_xx"], gram[1, 1]),
        **dict.fromkeys(["b", "sum_xy"], x @ y),
        "sum_x": gram[0, 1],
        "lists": [x - x.mean(), y - y.mean(), fit.fittedvalues, fit.resid],
    }


def rss_gradient(design, y, beta):
    """By central differences, which are exact for a quadratic."""

    def rss(at):
        return np.sum((y - design @ at) ** 2)

    return np.array([(rss(beta + nudge) - rss(beta - nudge)) / 2 for nudge in np.eye(len(beta))])


def descend(design, y, beta, rate, steps):
    path = [np.array(beta, dtype=float)]
    for _ in range(steps):
        path.append(path[-1] - float(rate) * rss_gradient(design, y, path[-1]))
    return np.array(path)


def with_ones(x):
    return np.vander(np.array(x, dtype=float), 2, increasing=True)


def from_summary(x_bar, y_bar, sxy, sxx, at):
    reach = np.array([-1, 1]) * np.sqrt(float(sxx) / 2)  # two points with these means and sums
    fit = ols(float(y_bar) + float(sxy) / 2 / reach, float(x_bar) + reach)
    return {"intercept": fit.params[0], "slope": fit.params[1], "prediction": fit.predict([1, float(at)])[0]}


def on_line(line, x):
    return np.polyval([float(line.slope), float(line.intercept)], np.array(x, dtype=float))


def score_a_line(line, x, y):
    fitted = on_line(line, x)
    return {"rss": np.linalg.norm(floats(y)[0] - fitted) ** 2, "lists": [fitted, floats(y)[0] - fitted]}


def backwards_from_r2(tss, r2, n, p):
    rss = np.interp(float(r2), [0, 1], [float(tss), 0])
    return {"rss": rss, "rse": np.sqrt(rss / (n - (p + 1)))}


def one_term(x, y, which):
    multiple = rss_gradient(with_ones([x]), floats([y])[0], np.zeros(2))[which] / float(y)
    return {"derivative": f"${multiple:g}({y} - \\beta_0 - {x}\\beta_1)$"}


def next_line(step):
    lines = [r"= -2\sum (y_i - \beta_0 - \beta_1 x_i)$", "x_i) = 0", r"n\beta_0 - \beta_1", r"\bar y - \beta_1 \bar x"]
    lines += [r"-2\sum (y_i - \beta_0 - \beta_1 x_i) x_i", r"(x_i - \bar x)] x_i", r"{\sum (x_i - \bar x)^2}$"]
    return {"line": lines[step]}


def two_coefficients(x, y, beta, rate=0):
    design, (y, beta) = with_ones(x), floats(y, beta)
    values = [*rss_gradient(design, y, beta), *descend(design, y, beta, rate, 1)[1], [y - design @ beta]]
    return dict(zip(["by_intercept", "by_slope", "intercept", "slope", "lists"], values, strict=True))


def no_intercept(x, y):
    slope = sm.OLS(*floats(y, x)).fit().params[0]
    return {"derivative": r"-2\sum (y_i - \beta x_i) x_i", "solution": r"$\sum x_i y_i /", "slope": slope}


def invert(xtx):
    inverse = np.linalg.inv(*floats(xtx))
    return {"determinant": np.linalg.det(*floats(xtx)), "top_left": inverse[0, 0], "top_right": inverse[0, 1]}


def has_an_inverse(first, second):
    rank = np.linalg.matrix_rank(np.column_stack([with_ones(first), *floats(second)]))
    rule = np.polyfit(*floats(first[:2], second[:2]), 1)
    return {"inverse": "Yes" if rank == 3 else "made from", "lists": [np.polyval(rule, *floats(first))]}


def centred_descent(x, y, rate):
    design, y = floats(x)[0][:, None], floats(y)[0]
    _, first, second = descend(design, y, [0], rate, 2)[:, 0]
    return {"gradient": rss_gradient(design, y, np.zeros(1))[0], "beta": first, "first": first, "second": second}


def distances(sxx, rate):
    """From the answer, which is zero here, at each step from a start of one."""
    return descend(np.sqrt([[float(sxx)]]), np.zeros(1), [1], rate, 3)[:, 0]


def pick_a_rate(sxx, good, too_much):
    rates = [share / float(sxx) for share in (0.01, float(good), 1, float(too_much))]
    best = min(rates, key=lambda rate: abs(distances(sxx, rate)[-1]))
    limit = 2 / (1 - distances(sxx, 1)[1])  # where the multiplier, which is linear in the rate, reaches -1
    return {"limit": limit, "rate": f"${best:g}$", "lists": [[distances(sxx, rate)[1] for rate in rates]]}


def predict_the_path(sxx, rate):
    _, first, _, last = distances(sxx, rate).round(9)
    tests = {"lands": first == 0, "bounces": abs(last) == 1, "diverges": abs(last) > 1, "zigzags": first < 0}
    return {"multiplier": first, "fate": next((fate for fate, holds in tests.items() if holds), "one side")}


def standardise(mean, spread, value):
    scaler = StandardScaler().fit(*floats([[mean - spread], [mean + spread]]))
    return {"z": scaler.transform(*floats([[value]]))[0, 0], "why": "One learning rate"}


def change(beta, before, after):
    def predict(first, second):
        return np.dot(floats(beta)[0], floats([1, first, second, first * second])[0][: len(beta)])

    return predict(*after) - predict(*before)


def input_left_out(story, beta, link):
    first = np.array([0, 1, 2, 3])
    second = float(link) * first + [1, -1, -1, 1]
    return {"slope": ols(floats(beta)[0] @ [np.ones(4), first, second], first).params[1], "why": "carries the effect"}


def groups(*means):
    beta = ols(np.repeat(means, 2), *np.eye(len(means)).repeat(2, axis=1)[1:]).params
    return {"intercept": beta[0], "owner": beta[1], "west": beta[1], "south": beta[-1]}


def a_line_for_each_group(beta, at):
    x = [0, 1, 2]
    return fitted_line(x, [float(beta[0]) + change(beta, (0, 0), (value, 1)) for value in x], at) | {"lists": []}


def shape_of(shape, seed):
    fitted, residuals = cloud(shape, seed)
    if ols(residuals, fitted, fitted**2).pvalues[2] < 0.01:
        return "curve"
    return "funnel" if het_breuschpagan(residuals, with_ones(fitted))[1] < 0.01 else "healthy"


def from_the_numbers(line, x, y, shape):
    fit = ols(y, x)
    is_curved = ols(y, x, np.square(*floats(x))).ssr < 0.1 * fit.ssr
    assert fit.fittedvalues.round(9).tolist() == on_line(line, x).tolist()
    lists = [fit.fittedvalues, fit.resid]
    return {
        "residual_2": fit.resid[1],
        "residual_5": fit.resid[4],
        "shape": "A U" if is_curved else "funnel",
        "lists": lists,
    }


ORACLES = {
    **dict.fromkeys(["four_points", "given_means", "with_sums", "awkward_means", "share_explained"], fitted_line),
    **dict.fromkeys(["every_score", "complete_the_equations", "both_products", "whole_route"], fitted_line),
    **dict.fromkeys(["tilt_of_the_bowl", "both_coefficients"], two_coefficients),
    **dict.fromkeys(["first_step", "two_steps"], centred_descent),
    **dict.fromkeys(["two_groups", "three_groups"], groups),
    "one_residual": lambda line, x, y: {"fitted": on_line(line, x), "residual": float(y) - on_line(line, x)},
    "typical_miss": lambda rss, n, p: {"rse": np.sqrt(float(rss) / (n - (p + 1)))},
    "build_the_design": lambda x, y: {"design": r" \\ ".join(f"{a:g} & {b:g}" for a, b in with_ones(x))},
    "solve_the_equations": lambda *both: dict(
        zip(["intercept", "slope"], np.linalg.solve(*floats(*both)), strict=True)
    ),
    "one_step": lambda beta, rate, gradient: {"beta": np.polyval(floats([-gradient, beta])[0], float(rate))},
    "standardise": standardise,
    "predict": lambda story, beta, *at: {"prediction": float(beta[0]) + change(beta, (0, 0), at)},
    "one_change": lambda story, beta, rise: {"change": change(beta, (1, 7), (1 + rise, 7))},
    "in_real_units": lambda beta, dollars: {"units": 1000 * change(beta, (0, 7), (dollars / 1000, 7))},
    "what_it_means": lambda story, beta: {"meaning": f"rise of {change(beta, (0, 0), (1, 0)):g} in {story.target}, on"},
    "two_changes": lambda story, beta, rise, fall: {"change": change(beta, (9, 9), (9 + rise, 9 - fall))},
    "count_the_columns": lambda _, m: {"columns": np.linalg.matrix_rank(np.column_stack([np.ones(m), np.eye(m)])) - 1},
    "new_baseline": lambda east, west, south: groups(west, east, south),
    "slope_with_interaction": lambda beta, first, second: {
        "effect": change(beta, (first, second), (first + 1, second))
    },
    "name_the_shape": lambda *plot: {
        "shape": {"healthy": "level", "curve": "A U", "funnel": "funnel"}[shape_of(*plot)]
    },
    "what_to_do": lambda *plot: {"shape": {"healthy": "keep", "curve": "curved", "funnel": "grow"}[shape_of(*plot)]},
    "a_classmate_says": lambda *plot: {"verdict": {"curve": "curved", "funnel": "spread"}[shape_of(*plot)]},
    **{
        oracle.__name__: oracle
        for oracle in (
            from_summary,
            score_a_line,
            backwards_from_r2,
            one_term,
            next_line,
            no_intercept,
            invert,
            has_an_inverse,
            pick_a_rate,
            predict_the_path,
            input_left_out,
            a_line_for_each_group,
            from_the_numbers,
        )
    },
}
