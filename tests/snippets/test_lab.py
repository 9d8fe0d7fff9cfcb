"""The lab's notebook, its numpy version and its steps, on data that they were not written for."""

import ast
import re
import runpy

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st
from own_data import homes, run_with
from sklearn.datasets import load_diabetes
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression, SGDRegressor
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.preprocessing import StandardScaler

NOTEBOOK, PROGRAM = "docs/notebooks/your-own-data.py", "lab.py"
HOMES = homes()
X, Y = HOMES[["income", "share", "year"]], HOMES["price"]


def functions(name):
    return runpy.run_path(str(ROOT / "snippets" / name))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    matplotlib.use("agg")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plt, "show", lambda: plt.close("all"))
    with np.printoptions():  # the short script sets its own
        yield


def site_file(name, target, unused=()):
    data = pd.read_csv(path := ROOT / "docs/data" / name)
    return path, target, data.drop(columns=list(unused))


def saved(data, target, **options):
    data.to_csv("mine.csv", **options)
    return "mine.csv", target, data.dropna()


def untidy():
    data = homes(90, seed=2).rename(columns={"price": "Sale price"})
    data.loc[[3, 5], "share"] = None
    return saved(data, "Sale price", sep=";", decimal=",", na_rep="NA", encoding="utf-8-sig")


FILES = {
    "Auto": lambda: site_file("Auto.csv", "mpg", unused=["name"]),
    "Credit": lambda: site_file("Credit.csv", "Balance"),
    "diabetes": lambda: saved(load_diabetes(as_frame=True, scaled=False).frame, "target", index=False),
    "one input": lambda: saved(HOMES[["price", "income"]], "price", index=False),
    "untidy": untidy,
}


CLEAN_FILES = ["Credit", "diabetes", "one input"]


@pytest.mark.parametrize(
    ("lab", "file"), [*((NOTEBOOK, file) for file in FILES), *((PROGRAM, file) for file in CLEAN_FILES)]
)
def test_two_changed_lines_give_the_libraries_results(lab, file):
    path, target, data = FILES[file]()
    ran = run_with(lab, FILE=str(path), TARGET=target)
    inputs, y = pd.get_dummies(data.drop(columns=target), drop_first=True, dtype=float), data[target]
    test, train = np.split(np.random.default_rng(0).permutation(len(y)), [round(len(y) / 5)])

    fit = sm.OLS(y.iloc[train], sm.add_constant(inputs.iloc[train])).fit(method="qr")
    assert sorted(ran["unscale"](ran["exact"], ran["X_train"])) == pytest.approx(sorted(fit.params), rel=1e-6)
    assert ran["losses"] == sorted(ran["losses"], reverse=True) or ran["losses"][-1] == pytest.approx(
        fit.ssr / len(train)
    )
    assert ("not settled" in ran.printed) != np.allclose(ran["found"], ran["exact"], 0, 1e-4 * y.iloc[train].std())

    scaled = StandardScaler().fit(inputs.iloc[train]).transform(inputs)
    models = {"baseline": DummyRegressor(), "formula": LinearRegression(), "KNN": KNeighborsRegressor(ran["k"])}
    for name, model in models.items():
        predicted = model.fit(scaled[train], y.iloc[train]).predict(scaled[test])
        assert ran["test_mse"][name] == pytest.approx(mean_squared_error(y.iloc[test], predicted)), name


@pytest.mark.parametrize("lab", [NOTEBOOK, PROGRAM])
def test_inputs_that_add_nothing_to_the_training_rows_are_named_and_left_out(lab):
    data = HOMES.assign(age=2025 - HOMES["year"], rare="no")
    data.iloc[np.random.default_rng(0).permutation(len(data))[0], -1] = "yes"  # in a test row alone
    plain = run_with(lab, FILE=saved(HOMES, "price", index=False)[0], TARGET="price")
    ran = run_with(lab, FILE=saved(data, "price", index=False)[0], TARGET="price")
    left_out = " ".join(line for line in ran.printed.splitlines() if line.startswith("Left out"))
    assert "age" in left_out
    assert "rare" in left_out
    assert ran["test_mse"] == pytest.approx(plain["test_mse"])


def test_both_labs_agree_on_carseats():
    own = {"FILE": str(ROOT / "docs/data/Carseats.csv")}
    assert run_with(NOTEBOOK, **own)["test_mse"] == pytest.approx(run_with(PROGRAM, **own)["test_mse"])


def test_the_settings_of_the_program():
    own = {"FILE": saved(HOMES.assign(year=HOMES["year"] % 3), "price", index=False)[0], "TARGET": "price"}
    ran = run_with(PROGRAM, **own, LEAVE_OUT=["town"], CATEGORIES=["year"])
    assert ran["names"] == ["income", "share", "year (1)", "year (2)"]
    assert "rate is too large" in run_with(PROGRAM, **own, RATE=1, **{"(EPOCHS, LOSS)": (20, "rss")}).printed
    for setting in ("LEAVE_OUT", "CATEGORIES"):
        assert "twon is not one of" in run_with(PROGRAM, **own, **{setting: ["twon"]}).printed


ROWS = "".join(f"{x},{x * x % 7 + 1000 * x},{'ab'[x % 2]}\n" for x in range(1, 13))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("x,z,kind\n" + ROWS, "y is not one of"),
        (("x,y,kind\n" + ROWS).replace(",", ";"), "y is not one of"),
        ("x,y,kind\n" + ROWS.replace("1001", "lots"), "'lots'"),
        ("x,y,kind\n" + ROWS.replace("1001", "66%"), "'66%'"),
        ("x,y,kind\n" + ROWS.replace("1001", "NaN"), "y has a gap"),
        ("x,y,kind\n" + ROWS.replace(",a", ",", 1), "kind has a gap"),
        ("x,y,kind\n" + ROWS.replace("1001", "1,001"), "one value for each name"),
        ("x,y,x\n" + ROWS, "one value for each name"),
        ("x,kind,y\n" + ROWS, "The target must be numbers"),
    ],
)
def test_the_program_guesses_nothing(tmp_path, content, said):
    (tmp_path / "mine.csv").write_text(content)
    printed = run_with(PROGRAM, FILE="mine.csv", TARGET="y").printed
    assert said in printed
    assert "FIT" not in printed


@pytest.mark.parametrize("lab", [NOTEBOOK, PROGRAM])
def test_more_inputs_than_training_rows_are_not_blamed_on_descent(lab):
    data = pd.DataFrame(np.random.default_rng(0).normal(size=(20, 40))).add_prefix("x")
    try:
        said = run_with(lab, FILE=saved(data, "x0", index=False)[0], TARGET="x0").printed
    except ValueError as error:
        said = str(error)
    assert "too few rows for 39 inputs" in said


@pytest.mark.parametrize("lab", [NOTEBOOK, PROGRAM])
def test_slow_descent_is_given_its_cause_and_enough_epochs(lab):
    own = {"FILE": str(ROOT / "tests/data/csv/slow-descent.csv"), "TARGET": "grams"}
    said = re.search(r"not settled\. (.*) move together.* up to ([\d,]+) epochs", run_with(lab, **own).printed)
    assert set(said[1].split(" and ")) == {"body_cm", "with_tail_cm"}
    needed = int(said[2].replace(",", ""))
    assert "not settled" not in run_with(lab, **own, **{"(EPOCHS, LOSS)": (needed, "mse")}).printed
    assert "not settled" in run_with(lab, **own, **{"(EPOCHS, LOSS)": (needed // 3, "mse")}).printed


@given(st.integers(0, 999), st.floats(0.02, 0.98), st.sampled_from(["mse", "rss"]))
def test_the_epochs_that_are_advised_are_enough_at_any_safe_rate(seed, share_of_limit, loss):
    rng = np.random.default_rng(seed)
    scaled = StandardScaler().fit_transform(rng.normal(size=(30, 3)) + rng.normal(size=(30, 1)))
    y = 50 + scaled @ rng.normal(size=3) + rng.normal(size=30)
    exact = sm.OLS(y, sm.add_constant(scaled)).fit().params
    steps = functions("lab_descent.py") | functions("lab_settle.py")
    rate = share_of_limit * steps["rate_limit"](scaled, loss)
    _, needed = steps["why_unsettled"](scaled, y, exact, list("abc"), rate, loss)
    assert steps["descend"](scaled, y, needed, rate, loss)[0] == pytest.approx(exact, abs=1e-4 * y.std())


@given(st.integers(0, 999), st.lists(st.sampled_from(["new", "constant", "mix"]), min_size=1, max_size=8))
def test_the_useful_columns_are_those_that_raise_the_rank(seed, kinds):
    rng, columns = np.random.default_rng(seed), [np.ones(25)]
    for kind in kinds:
        mix = rng.integers(-3, 4, len(columns)) @ np.array(columns)
        columns.append({"new": rng.integers(0, 99, 25), "constant": np.full(25, 7), "mix": mix}[kind])
    ranks = [np.linalg.matrix_rank(columns[: j + 1]) for j in range(len(columns))]
    in_any_units = np.transpose(columns[1:]) * 10.0 ** rng.integers(-6, 7, len(kinds))
    assert functions("lab_useful.py")["useful_columns"](in_any_units) == np.flatnonzero(np.diff(ranks)).tolist()


def test_the_short_script_fits_and_scores_a_clean_table():
    ran = run_with("lab_script.py", FILE=saved(X.assign(price=Y), "price", index=False)[0])
    assert [ran["intercept"], *ran["slopes"]] == pytest.approx(
        sm.OLS(Y, sm.add_constant(X)).fit(method="qr").params.tolist()
    )
    train, test = ran["train"], ran["test"]
    scaled = StandardScaler().fit(X.iloc[train]).transform(X)
    models = [DummyRegressor(), LinearRegression(), LinearRegression(), KNeighborsRegressor(ran["K"])]
    predicted = [model.fit(scaled[train], Y.iloc[train]).predict(scaled[test]) for model in models]
    assert ran.numbers[-4:] == pytest.approx([mean_squared_error(Y.iloc[test], one) for one in predicted], rel=1e-5)


def test_look():
    about = functions("lab_look.py")["look"](HOMES.mask(HOMES == "Ely"), "price")
    assert about.loc["town", ["gaps", "distinct"]].tolist() == [(HOMES["town"] == "Ely").sum(), 3]
    assert about.loc["income", "r"] == pytest.approx(np.corrcoef(HOMES["income"], Y)[0, 1], abs=0.005)


def test_dummies():
    table, _ = functions("lab_dummies.py")["with_dummies"](HOMES.drop(columns="price"))
    assert table.tolist() == pd.get_dummies(HOMES.drop(columns="price"), drop_first=True, dtype=float).values.tolist()


@given(st.integers(10, 200), st.floats(0.1, 0.6), st.integers(0, 99))
def test_a_split_keeps_each_row_whole_and_in_one_part(n, share, seed):
    rows = pd.DataFrame({"a": range(n), "b": range(n)}).sample(frac=1, random_state=seed)
    x_train, x_test, y_train, y_test = functions("lab_split.py")["split"](rows, rows[["a"]], share, seed)
    assert sorted([*y_train, *y_test]) == list(range(n))
    assert [*x_train[:, 1], *x_test[:, 0]] == [*y_train, *y_test]
    assert abs(len(y_test) - share * n) <= 0.5


def test_scale_fit_and_predict():
    steps = functions("lab_scale.py") | functions("lab_fit.py")
    train, test, fit = X[:80], X[80:], sm.OLS(Y[:80], sm.add_constant(X[:80])).fit(method="qr")
    assert steps["scale"](test, train) == pytest.approx(StandardScaler().fit(train).transform(test))
    beta = steps["fit"](steps["scale"](train, train), Y[:80].to_frame())
    assert steps["unscale"](beta, train) == pytest.approx(fit.params.to_numpy())
    assert steps["predict"](steps["fit"](train, Y[:80]), test) == pytest.approx(
        fit.predict(sm.add_constant(test)).values
    )
    with pytest.raises(ValueError, match="copies others"):
        steps["fit"](X.assign(again=X["share"] / 3), Y)


def test_descent_takes_the_steps_of_scikit_learn_and_reaches_the_fit(capsys):
    descend, scaled = functions("lab_descent.py")["descend"], StandardScaler().fit_transform(X)
    one_row = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.02, max_iter=7, tol=None)
    one_row.fit(scaled[:1], Y[:1])  # with one row it is plain descent, on half the MSE
    assert descend(scaled[:1], Y[:1], 7, 0.01)[0] == pytest.approx([*one_row.intercept_, *one_row.coef_])
    fit = sm.OLS(Y, sm.add_constant(scaled)).fit()
    for loss, share in {"rss": 1, "mse": 1 / len(Y)}.items():
        beta, losses = descend(scaled, Y, 300, loss=loss)
        assert beta == pytest.approx(fit.params.to_numpy())
        assert [len(losses), losses[0], losses[-1]] == pytest.approx([301, share * fit.uncentered_tss, share * fit.ssr])
    descend(scaled, Y, 3, rate=0.1, loss="rss")
    assert "diverges" in capsys.readouterr().out


def test_the_plots():
    steps, fit = functions("lab_plots.py"), sm.OLS(Y, sm.add_constant(X)).fit(method="qr")
    steps["plot_residuals"](Y.to_frame(), fit.fittedvalues)
    assert plt.gca().lines[0].get_xydata() == pytest.approx(np.c_[fit.fittedvalues, fit.resid])
    steps["plot_loss"]([9, 4])
    assert plt.gca().lines[0].get_xydata().tolist() == [[0, 9], [1, 4]]
    plt.close("all")


def test_k_is_scored_by_leaving_one_out():
    scaled = StandardScaler().fit_transform(X[:30])
    scores = functions("lab_knn.py")["knn_scores"](scaled, Y[:30])
    for k in (1, 4, 29):
        each = cross_val_score(
            KNeighborsRegressor(k), scaled, Y[:30], cv=LeaveOneOut(), scoring="neg_mean_squared_error"
        )
        assert scores[k - 1] == pytest.approx(-each.mean())


def test_the_score_pairs_rows_by_position():
    predicted = Y[80:].sort_values()
    assert functions("lab_score.py")["compare"](Y[:80], Y[80:].to_frame(), {"mine": predicted}) == pytest.approx(
        {"baseline": mean_squared_error(Y[80:], [Y[:80].mean()] * 40), "mine": mean_squared_error(Y[80:], predicted)}
    )


def test_the_boston_notebooks_descent_fits_the_rows_that_it_is_given(capsys):
    tree = ast.parse((ROOT / "docs/notebooks/boston-lab.py").read_text("utf-8"))
    tree.body = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    exec(compile(tree, "boston-lab.py", "exec"), names := {"np": np, "pd": pd})
    data = homes(8000)
    design = sm.add_constant(StandardScaler().fit_transform(data[["income", "year"]]))
    beta, _ = names["descend"](design[:900], data["price"][:900], np.zeros(3), 2e-4, 200)
    assert beta == pytest.approx(sm.OLS(data["price"][:900], design[:900]).fit().params.to_numpy())
    names["descend"](design, data["price"], np.zeros(3), 2e-4, 5)
    assert "diverges on these 8000 rows" in capsys.readouterr().out
