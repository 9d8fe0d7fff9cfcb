"""Every snippet, given other data, prints what a library finds."""

import ast
import shutil

import matplotlib
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from conftest import ROOT
from own_data import homes, run_with
from scipy import stats
from scipy.spatial import KDTree
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error, r2_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.preprocessing import StandardScaler

from coursekit.inpage.traces import may_leave_traces
from coursekit.pages.code import IN_BROWSER
from coursekit.source.python import mentions

HOMES = homes()
Y = HOMES["price"]
FORMS = {"pandas": lambda data: data, "numpy": lambda data: data.to_numpy(), "list": lambda data: data.values.tolist()}
INPUTS = {"one": "income", "a table of one": ["income"], "several": ["income", "share", "year"]}


def ols(x, y=Y):
    return sm.OLS(y, sm.add_constant(x)).fit(method="qr")


def shown(values, digits):
    """As far as a snippet prints them."""
    return pytest.approx(list(values), rel=0.51 * 10 ** (1 - digits))


@pytest.fixture(params=FORMS.values(), ids=FORMS)
def form(request):
    return request.param


@pytest.fixture(params=INPUTS.values(), ids=INPUTS)
def inputs(request):
    return HOMES[request.param]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    matplotlib.use("agg")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def at_the_cars(folder):
    """For a snippet that reads them before it reaches the lines that a student changes."""
    shutil.copy(ROOT / "docs/data/Auto.csv", ".")


def test_no_snippet_is_left_untried():
    tests = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/snippets/test_*.py"))
    assert [path.name for path in ROOT.glob("snippets/*.py") if f'{path.name}"' not in tests] == []


def test_a_line(form):
    own, fit = {"x": form(HOMES["income"]), "y": form(Y)}, ols(HOMES["income"])
    for name in ("exact_solution.py", "exact_solution_statsmodels.py"):
        assert run_with(name, **own).numbers[-2:] == shown(fit.params[::-1], 6)
    r = stats.pearsonr(HOMES["income"], Y).statistic
    assert run_with("correlation.py", **own).numbers == pytest.approx([r, r, fit.rsquared], abs=5e-5)
    assert run_with("residuals.py", **own).numbers[1::2] == shown(fit.resid, 4)
    assert run_with("least_squares.py", **own).numbers[2:3] == shown([len(Y) * sm.tools.eval_measures.mse(Y, 4)], 6)
    drawn = run_with("residual_plot.py", **own)["plt"]
    assert np.asarray(drawn.gca().collections[0].get_offsets()) == pytest.approx(np.c_[fit.fittedvalues, fit.resid])
    drawn.close("all")


@pytest.mark.parametrize("name", ["correlation.py", "exact_solution.py", "least_squares.py", "descent_steps.py"])
def test_a_snippet_for_one_input_gives_no_number_for_data_that_does_not_pair_up(name):
    for x, y in [(HOMES[["income", "year"]], Y), (HOMES["income"], HOMES[["price"]]), (HOMES["income"][:1], Y)]:
        with pytest.raises(ValueError, match="inhomogeneous"):
            run_with(name, x=x, y=y)
    assert "nan" in run_with(name, x=HOMES["share"].where(HOMES["year"] > 1992), y=Y).printed


def test_descent_steps_says_which_rates_reach_the_slope(form):
    own, slope = {"x": form(HOMES["year"]), "y": form(Y)}, ols(HOMES["year"]).params["year"]
    *_, exact, limit = run_with("descent_steps.py", **own, rate=1e-9).numbers
    assert [exact] == shown([slope], 4)
    assert run_with("descent_steps.py", **own, rate=0.8 * limit)["beta"] == pytest.approx(slope)
    assert abs(run_with("descent_steps.py", **own, rate=1.1 * limit)["beta"]) > 100 * abs(slope)


@pytest.mark.parametrize("target", [Y, HOMES[["price"]]], ids=["flat", "a column"])
def test_any_number_of_inputs(form, inputs, target):
    own, fit = {"x": form(inputs), "y": form(target)}, ols(inputs)
    for name in ("matrix_formula.py", "matrix_formula_sklearn.py"):
        assert run_with(name, **own).numbers[-len(fit.params) :] == shown(fit.params, 6), name
    for name in ("judge_fit.py", "judge_fit_statsmodels.py"):
        assert run_with(name, **own).numbers == shown([fit.ssr, fit.centered_tss, fit.rsquared, fit.scale**0.5], 3)
    table = np.c_[fit.params, fit.bse, fit.tvalues, fit.conf_int(), fit.pvalues][1:]
    assert run_with("standard_errors.py", **own).numbers == shown(table[:, :-1].ravel(), 3)
    assert run_with("standard_errors_statsmodels.py", **own).numbers == shown(table.ravel(), 3)


def test_the_matrix_formula_refuses_an_input_that_rounding_hides():
    with pytest.raises(ValueError, match="mix of the others"):
        run_with("matrix_formula.py", x=HOMES[["share", "year"]].assign(both=HOMES["share"] / 3 + HOMES["year"]), y=Y)


def test_standard_errors_on_ten_points_and_on_inputs_that_move_together():
    ran = run_with("standard_errors.py", x=range(1, 11), y=[2, 4, 5, 4, 5, 3, 7, 4, 8, 6])
    assert [round(end, 2) for end in ran.numbers[-2:]] == [0.04, 0.76]
    credit = pd.read_csv(ROOT / "docs/data/Credit.csv")
    assert "t = 0.38" in run_with("standard_errors.py", x=credit[["Rating", "Limit"]], y=credit["Balance"]).printed


@pytest.mark.parametrize("freedom", [1, 2, 3, 8, 30, 397, 10**6])
def test_the_t_table_is_scipys(freedom):
    t_table = run_with("standard_errors.py")["t_table"]
    for confidence in (0.9, 0.95, 0.99):
        assert t_table(confidence, freedom) == pytest.approx(stats.t.interval(confidence, freedom)[1], rel=1e-4)


def test_knn(form, inputs):
    table = np.column_stack([inputs])
    at, scaler = table[:9].mean(axis=0), StandardScaler().fit(table)
    expected = KNeighborsRegressor(7).fit(scaler.transform(table), Y).predict(scaler.transform([at]))
    for name in ("knn.py", "knn_sklearn.py"):
        assert run_with(name, x=form(inputs), y=form(Y), at=at, k=7).numbers[-1:] == shown(expected, 6)
        with pytest.raises(ValueError, match=r"reshape|features"):
            run_with(name, x=HOMES[["income", "year"]], y=Y)


def test_categories(form):
    baseline, *others = HOMES["town"].unique()
    fit = smf.ols(f"price ~ C(town, Treatment('{baseline}'))", HOMES).fit()
    effects = {name: fit.params.filter(like=f"T.{name}").item() for name in others}
    ran = run_with("dummies.py", region=form(HOMES["town"]), balance=form(Y))
    assert ran.numbers == shown([fit.params["Intercept"], *effects.values()], 6)
    own = {"names": form(HOMES["town"]), "balance": form(Y)}
    ran = run_with("dummies_pandas.py", **own, baseline=baseline)
    assert ran.numbers == shown([fit.params["Intercept"], *(effects[name] for name in sorted(others))], 6)
    with pytest.raises(KeyError, match="East"):
        run_with("dummies_pandas.py", **own)


def test_an_interaction(form):
    data = pd.DataFrame({"tv": HOMES["income"], "radio": homes(seed=1)["income"].to_numpy(), "sales": Y})
    in_millions = smf.ols("sales ~ tv * radio", data / [1e6, 1e6, 1]).fit().params / [1, 1e6, 1e6, 1e12]
    assert run_with("interaction.py", **{name: form(data[name]) for name in data}).numbers[:4] == shown(in_millions, 6)
    columns = {f"data[{name!r}]": form(data[name]) for name in data}
    assert run_with("interaction_statsmodels.py", **columns).numbers == shown(in_millions, 6)


def test_ridge(form, inputs):
    scaled = StandardScaler().fit_transform(np.column_stack([inputs]))
    expected = Ridge(100).fit(scaled, Y).coef_
    assert run_with("ridge.py", inputs=form(inputs), y=form(Y)).numbers[-len(expected) :] == shown(expected, 3)


def test_logistic_regression(form):
    is_dear = (Y.median() < Y).astype(int)
    expected = sm.Logit(is_dear, sm.add_constant(HOMES["income"] / 1e6)).fit(disp=False).params / [1, 1e6]
    assert run_with("logistic.py", hours=form(HOMES["income"]), passed=form(is_dear)).numbers[:2] == shown(expected, 4)


@pytest.mark.parametrize(("passed", "said"), [([0, 0, 1, 1], "overlap"), ([1, 2, 1, 2], "0 or 1")])
def test_logistic_regression_says_when_there_is_no_fit(passed, said):
    with pytest.raises(ValueError, match=said):
        run_with("logistic.py", hours=[1, 2, 3, 4], passed=passed)


@pytest.mark.parametrize("name", ["income", "year"])
def test_a_parabola(name):
    ran = run_with("polynomial.py", auto=pd.DataFrame({"horsepower": HOMES[name], "mpg": Y}))
    assert ran.numbers[-3:] == shown(np.polynomial.Polynomial.fit(HOMES[name], Y, 2).convert().coef, 5)


def test_selection_keeps_the_inputs_that_matter():
    rng = np.random.default_rng(1)
    data = pd.DataFrame(rng.normal(size=(300, 4)), columns=[*"abcd"])
    data["Balance"] = (3 * data["c"] + data["a"] + rng.normal(size=300)).mask(data.index < 3)
    data.to_csv("Credit.csv", index=False)
    assert list(ols(data[3:][[*"abcd"]], data["Balance"][3:]).pvalues[1:] < 0.05) == [True, False, True, False]
    assert run_with("selection.py").printed == "forward:  c a\nbackward: a c\nmixed:    c a\n"


def test_overfitting_scores_as_scikit_learn_does():
    ran = run_with("overfitting.py", x=np.linspace(0, 10, 40))
    for degree, (_, old, new) in ran["scores"].items():
        curve = np.polyfit(ran["x"], ran["y"], degree)
        assert old == pytest.approx(r2_score(ran["y"], np.polyval(curve, ran["x"])))
        assert new == pytest.approx(r2_score(ran["new_y"], np.polyval(curve, ran["new_x"])))


def test_the_f_statistic_of_other_sizes():
    ran = run_with("f_statistic.py", samples=3, n=37, p=4, level=0.1)
    fit = sm.OLS(ran["y"], ran["X"]).fit()
    assert [ran["f"], *ran["t"]] == pytest.approx([fit.fvalue, *fit.tvalues])


def test_the_toolkit():
    x, matrix = HOMES["share"].to_numpy(), HOMES[["share", "year"]].to_numpy()[:3]
    ran = run_with("toolkit.py", x=x, A=matrix, v=np.array([2.0, 3.0]))
    assert ran.numbers[:2] == pytest.approx([np.linalg.norm(x) ** 2, np.linalg.norm(x, 1) ** 2])
    assert ran["product"] == pytest.approx(np.einsum("ij,j", matrix, [2, 3]))


def test_slopes_alone_and_together(form):
    inputs = HOMES[["income", "share", "year"]]
    pairs = [[ols(inputs[name]).params[name], ols(inputs).params[name]] for name in inputs]
    assert run_with("collinearity.py", inputs=form(inputs), y=form(Y)).numbers[:6] == shown(np.ravel(pairs), 6)


def test_a_logged_target(form, at_the_cars):
    fit = ols(HOMES["year"], np.log(HOMES["income"]))
    ran = run_with("log_target.py", x=form(HOMES["year"]), y=form(HOMES["income"]))
    assert [ran["factor"], ran["predicted"]] == pytest.approx(np.exp([10 * fit.params["year"], *fit.predict([1, 100])]))
    with pytest.raises(ValueError, match="above zero"):
        run_with("log_target.py", x=[1, 2], y=[0, 1])


def test_flexibility(form, at_the_cars):
    ran = run_with("flexibility.py", x=form(HOMES["income"]), y=form(Y))
    scaled, train, test = HOMES["income"].to_numpy() / 1e7, ran["train"], ran["test"]
    for degree, mse in ran["test_mse"].items():
        fit = sm.OLS(Y.iloc[train], np.vander(scaled[train], degree + 1)).fit(method="qr")
        assert mse == pytest.approx(mean_squared_error(Y.iloc[test], fit.predict(np.vander(scaled[test], degree + 1))))


def test_choosing_k(at_the_cars):
    ran = run_with("knn_choice.py", X=HOMES[["income", "year"]], y=Y)
    mean, spread = ran["X_train"].mean(), ran["X_train"].std()
    _, nearest = KDTree((ran["X_train"] - mean) / spread).query((ran["X_out"] - mean) / spread, 10)
    assert ran["test_mse"][10] == pytest.approx(
        mean_squared_error(ran["y_out"], ran["y_train"].values[nearest].mean(1))
    )
    assert max(ran["test_mse"]) <= len(ran["y_train"])


def test_intervals(form, inputs, at_the_cars):
    design, fit = np.column_stack([np.ones(len(Y)), inputs]), ols(inputs)
    at = design[:7].mean(axis=0)
    reach = stats.t.isf(0.025, fit.df_resid) * np.sqrt(at @ fit.cov_params() @ at + np.array([0, fit.scale]))
    expected = at @ fit.params + np.array([0, -reach[0], reach[0], -reach[1], reach[1]])
    assert run_with("intervals.py", x=form(inputs), y=form(Y), at=at[1:]).numbers == shown(expected, 5)


def test_outliers(form, inputs):
    ran, influence = run_with("outliers.py", x=form(inputs), y=form(Y)), ols(inputs / inputs.std()).get_influence()
    assert ran["leverage"] == pytest.approx(influence.hat_matrix_diag)
    assert ran["studentised"] == pytest.approx(influence.resid_studentized_external)


def test_the_vif(at_the_cars):
    inputs = HOMES[["income", "share", "price"]]
    expected = np.diag(np.linalg.inv(inputs.corr()))
    assert list(run_with("vif.py", inputs=inputs)["vif"].values()) == pytest.approx(expected)


def test_nested_models(at_the_cars):
    ran = run_with("nested_models.py", data=HOMES, small="price ~ year", large="price ~ year + town")
    wald = smf.ols("price ~ year + town", HOMES).fit().f_test(np.eye(5)[1:4])
    assert [ran["extra"], ran["f"], ran["p"]] == pytest.approx([3, wald.fvalue, wald.pvalue])


def test_a_scatter_matrix(at_the_cars):
    ran = run_with("scatter_matrix.py", data=HOMES)
    assert ran["correlations"].values == pytest.approx(np.corrcoef(HOMES.drop(columns="town").T))
    assert len(ran["plt"].gcf().axes) == 4 * 4
    ran["plt"].close("all")


def test_a_line_through_the_origin_and_the_likelihood(form):
    own, fit = {"x": form(HOMES["income"]), "y": form(Y)}, sm.OLS(Y, HOMES["income"]).fit()
    assert run_with("through_origin.py", **own).numbers == shown([*fit.params, fit.ssr, *fit.bse, *fit.tvalues], 3)
    fit = ols(HOMES["income"])
    ran = run_with("likelihood.py", **own, sigma=np.sqrt(fit.ssr / len(Y)), lines=[fit.params])
    assert ran.numbers == shown([fit.ssr, fit.llf], 3)


def test_weights(form, inputs):
    fit = sm.WLS(Y, sm.add_constant(inputs), HOMES["year"] - 1980).fit(method="qr")
    ran = run_with("weights.py", x=form(inputs), y=form(Y), weights=form(HOMES["year"] - 1980))
    assert ran.numbers == shown(fit.params, 6)


def test_bias_and_variance():
    ran = run_with("bias_variance.py", x=np.linspace(0, 2, 40), sigma=2)
    for degree, (bias_squared, variance) in ran["parts"].items():
        mean_fit = np.polyval(np.polyfit(ran["x"], ran["truth"], degree), ran["x"])
        assert bias_squared == pytest.approx(mean_squared_error(ran["truth"], mean_fit), abs=0.01)
        assert variance == pytest.approx(2**2 * (degree + 1) / 40, rel=0.15)  # σ² times the mean leverage


def test_the_knn_classifier(form, inputs):
    table = np.column_stack([inputs])
    at, scaler = table[:9].mean(axis=0), StandardScaler().fit(table)
    shares = KNeighborsClassifier(9).fit(scaler.transform(table), HOMES["town"]).predict_proba(scaler.transform([at]))
    ran = run_with("knn_classifier.py", x=form(inputs), labels=form(HOMES["town"]), at=at, k=9)
    assert ran["votes"] / 9 == pytest.approx(shares[shares > 0])


def test_stochastic_descent(form, inputs, at_the_cars):
    ran, fit = run_with("sgd.py", x=form(inputs), y=form(Y)), ols(inputs)
    assert ran["lowest"] == pytest.approx(fit.ssr / len(Y))
    assert ran["descend_in_batches"](ran["X"], ran["y"], 7, 0.004, 150)[-1] == pytest.approx(ran["lowest"], rel=1e-3)


def test_a_step_in_other_notation(form, inputs):
    model = sm.OLS(Y, sm.add_constant(inputs))
    uphill = model.score(np.zeros(model.exog.shape[1]), scale=len(Y))  # of the log-likelihood, which is −J here
    assert run_with("theta_notation.py", x=form(inputs), y=form(Y))["theta"] == pytest.approx(0.1 * uphill)


def test_no_snippet_that_runs_in_the_page_costs_its_next_run_a_new_python():
    for path in ROOT.glob("snippets/*.py"):
        if mentions(code := path.read_text("utf-8")).libraries <= IN_BROWSER:
            assert not may_leave_traces(ast.parse(code)), path.name
