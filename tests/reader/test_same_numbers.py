"""The command, the notebook, the page's Python and the script that it gives all agree, and are right."""

import base64
import io
import re
import zipfile

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from awkward_files import CASES, FOLDER, fitted_numbers
from conftest import ROOT
from own_data import homes, run_with
from sklearn.metrics import mean_squared_error
from sklearn.neighbors import KNeighborsRegressor
from sklearn.preprocessing import StandardScaler

from regression_guide.reader.choices import Choice
from regression_guide.workbench.page import answer

SETTINGS = {"test": "20", "seed": "0", "rate": "", "epochs": "2000", "loss": "mse"}


def page(content, target, choices=(), against="", **settings):
    """The last message of each kind."""
    sent = {}
    request = {"name": "my data.csv", "target": target, "choices": choices, "against": against, "wantsZip": True}
    answer(
        request | {"settings": SETTINGS | settings}, content, lambda message: sent.update({message["kind"]: message})
    )
    return sent


def answered(content, target, labels):
    questions = page(content, target)["reading"]["questions"]
    assert len(questions) == len(labels)
    offered = {answer["label"]: answer["choices"] for question in questions for answer in question["answers"]}
    return [choice for label in labels for choice in offered[label]]


def column(rows, place):
    return [float(row[place].replace("−", "-")) for row in rows[1:]]


def script_run(sent, folder, monkeypatch):
    zipfile.ZipFile(io.BytesIO(base64.b64decode(sent["zip"]["base64"]))).extractall(folder)
    monkeypatch.chdir(folder)
    assert len((folder / "lab_script.py").read_text("utf-8").splitlines()) <= 60
    with np.printoptions():
        return run_with(str(folder / "lab_script.py"))


def close_to(expected, digits=6):
    return pytest.approx(expected, rel=10 ** (1 - digits), abs=1e-7)


def assert_script_agrees(sent, ran):
    shown, trial = fitted_numbers(sent["takeaway"]["text"]), sent["trial"]
    assert [ran["intercept"], *ran["slopes"], ran["rss"]] == close_to(list(shown.values())[:-2])
    for place, beta in enumerate([ran["exact"], ran["found"]], start=1):
        assert beta[1:] / ran["spread"] == close_to(column(trial["coefficients"], place)[1:])
    scores = [float(score) for score in re.findall(r"test MSE of \w+: (\S+)", ran.printed)]
    assert scores == close_to(column(trial["scores"], 1))


def ames_like():
    """Wide, with NA as a label, labels that start with digits, an ID, gaps, and a column that gaps make constant."""
    rng, count = np.random.default_rng(3), 300
    data = pd.DataFrame({"Id": range(1, count + 1)})
    for j in range(20):
        data[f"area{j}"] = rng.integers(0, 2000, count)
        data[f"quality{j}"] = rng.choice(["Gd", "TA", "NA"], count, p=[0.4, 0.58, 0.02] if j % 2 else [0.3, 0.3, 0.4])
    data["style"] = rng.choice(["1Story", "2Story", "1.5Fin", "SLvl"], count)
    data["frontage"] = np.where(rng.random(count) < 0.2, "NA", rng.integers(20, 99, count).astype(str))
    data["total"] = data["area0"] + data["area1"]
    data["garage"] = ["NA" if row < 6 else str(1950 + row % 60) for row in range(count)]
    data["utilities"] = ["NoSeWa"] + ["AllPub"] * (count - 1)
    return data.assign(price=60 * data["area0"] + 9000 * (data["quality0"] == "NA") + rng.integers(0, 50_000, count))


@pytest.fixture(autouse=True)
def without_a_screen(monkeypatch):
    matplotlib.use("agg")
    monkeypatch.setattr(plt, "show", lambda: plt.close("all"))


def all_agree(path, target, labels, folder, monkeypatch):
    """Give what the command printed, once every route has given its numbers."""
    content = path.read_bytes()
    choices = [Choice(*choice) for choice in answered(content, target, labels)]
    printed = run_with("fit_csv.py", path, target, *(f"--{one.option}={one.argument}" for one in choices)).printed
    numbers, sent = fitted_numbers(printed), page(content, target, choices)
    assert fitted_numbers(sent["takeaway"]["text"]) == numbers
    assert column(sent["fit"]["coefficients"], 1) == close_to(list(numbers.values())[:-3])
    assert_script_agrees(sent, script_run(sent, folder, monkeypatch))

    keywords = {}
    for choice in choices:
        keywords.setdefault(choice.option.replace("-", "_"), []).append(choice.argument)
    source = (ROOT / "docs/notebooks/your-own-data.py").read_text("utf-8")
    (folder / "notebook.py").write_text(
        source.replace("load(FILE, TARGET)", f"load(FILE, TARGET, **{keywords})"), "utf-8"
    )
    notebook = run_with(str(folder / "notebook.py"), FILE=str(path), TARGET=target)
    assert [*notebook["final"], notebook["rss"], notebook["rse"], notebook["r2"]] == close_to(list(numbers.values()))
    for place, name in enumerate(["formula", "descent"], start=1):
        assert notebook["coefficients"][name].tolist() == close_to(column(sent["trial"]["coefficients"], place))
    assert list(notebook["test_mse"].values()) == close_to(column(sent["trial"]["scores"], 1))
    return printed


def test_every_file_has_its_case():
    assert sorted(path.name for path in FOLDER.iterdir()) == sorted(CASES)


@pytest.mark.parametrize("name", CASES)
def test_an_awkward_file_gives_the_right_numbers_by_every_route(name, tmp_path, monkeypatch):
    case = CASES[name]
    printed = all_agree(FOLDER / name, case.target, case.answers, tmp_path, monkeypatch)
    assert {name: fitted_numbers(printed)[name] for name in case.right} == close_to(case.right)
    assert case.said in printed


def test_a_wide_and_untidy_file_needs_one_answer_and_matches_statsmodels(tmp_path, monkeypatch):
    (data := ames_like()).to_csv(path := tmp_path / "houses.csv", index=False)
    numbers = fitted_numbers(all_agree(path, "price", ["The column"], tmp_path, monkeypatch))
    clean = data[6:].drop(columns=["Id", "frontage", "total", "utilities"]).astype({"garage": float})
    y = clean.pop("price")
    fit = sm.OLS(y, sm.add_constant(pd.get_dummies(clean, drop_first=True, dtype=float))).fit()
    assert sorted(numbers.values()) == close_to(sorted([*fit.params, fit.ssr, fit.scale**0.5, fit.rsquared]))


@pytest.mark.parametrize(
    "settings",
    [
        {"test": "30%", "seed": "42", "rate": "0,01", "epochs": "25"},
        {"rate": "1e-4", "epochs": "1,000", "loss": "rss"},
        {"test": "0", "epochs": "3"},
    ],
)
def test_the_settings_give_the_steps_of_a_plain_loop_on_the_real_rows(settings, tmp_path, monkeypatch):
    sent = page(homes(200).to_csv(index=False).encode(), "price", **settings)
    assert_script_agrees(sent, script_run(sent, tmp_path, monkeypatch))


def test_on_a_large_table_knn_says_which_rows_it_used_and_matches_scikit_learn(tmp_path, monkeypatch):
    data = homes(6000)[["income", "share", "price"]]
    sent = page(data.to_csv(index=False).encode(), "price")
    assert "a random 4,000 of the training rows" in sent["takeaway"]["text"]
    test, train = np.split(np.random.default_rng(0).permutation(6000), [1200])
    y = data.pop("price").to_numpy()
    scaled = StandardScaler().fit(data.iloc[train]).transform(data)
    k = int(sent["trial"]["scores"][-1][0].rpartition(" ")[2])
    predicted = KNeighborsRegressor(k).fit(scaled[train[:4000]], y[train[:4000]]).predict(scaled[test[:1000]])
    assert column(sent["trial"]["scores"], 1)[-1] == close_to(mean_squared_error(y[test[:1000]], predicted))
    assert_script_agrees(sent, script_run(sent, tmp_path, monkeypatch))


def test_the_plots_hold_the_fit_of_statsmodels():
    data = homes(50)[["year", "share", "price"]]
    fit = sm.OLS(data["price"], sm.add_constant(data[["year", "share"]])).fit()
    sent = page(data.to_csv(index=False).encode(), "price", against="year", test="0", loss="rss")
    with_fit, residuals = sent["fit"]["plots"]
    assert with_fit["dots"] == data[["year", "price"]].to_numpy().tolist()
    for year, height in with_fit["line"]:
        assert height == pytest.approx(fit.params @ [1, year, data["share"].mean()])
    assert np.array(residuals["dots"]) == pytest.approx(np.column_stack([fit.fittedvalues, fit.resid]))
    (loss,) = sent["trial"]["plots"]
    assert [10 ** loss["line"][0][1], 10 ** loss["guide"][0][1]] == pytest.approx([fit.uncentered_tss, fit.ssr])


def test_descent_that_has_not_settled_is_offered_the_setting_that_settles_it():
    content = (FOLDER / "slow-descent.csv").read_bytes()
    (slow,) = page(content, "grams")["trial"]["cautions"]
    assert "move together" in slow["text"]
    settled = page(content, "grams", epochs=slow["setting"]["value"])["trial"]
    assert column(settled["coefficients"], 2) == close_to(column(settled["coefficients"], 1), digits=4)
    assert settled["cautions"] == []
    diverged = page(content, "grams", rate="5")["trial"]
    assert "too large" in diverged["cautions"][0]["text"]
    assert diverged["cautions"][0]["setting"]["value"] == ""
    assert np.isfinite(diverged["plots"][0]["line"]).all()


@pytest.mark.parametrize(
    ("setting", "typed", "said"),
    [
        ("test", "0.2", "For a fifth, type 20"),
        ("test", "100", "from 1 to 90"),
        ("seed", "-1", "whole number"),
        ("epochs", "2.5", "whole number"),
        ("epochs", "1e9", "to 1,000,000"),
        ("rate", "fast", '"fast" is not'),
        ("rate", "-0.1", "above 0"),
    ],
)
def test_a_setting_that_cannot_be_used_is_named_and_the_fit_stays(setting, typed, said):
    sent = page((FOLDER / "unit-column.csv").read_bytes(), "price", **{setting: typed})
    assert said in sent["problem"]["text"]
    assert ("fit" in sent, "trial" in sent) == (True, False)


def test_a_thousand_epochs_may_be_typed_in_either_style_and_an_unsettled_loss_is_shown_whole():
    for typed in ("1.000", "1,000"):
        sent = page((FOLDER / "unit-column.csv").read_bytes(), "price", epochs=typed, rate="1e-6")
        assert sent["trial"]["plots"][0]["line"][-1][0] == 1000


def test_a_table_too_small_to_split_is_still_fitted_both_ways():
    sent = page(b"x,y\n1,2\n2,4\n3,5\n4,4\n5,5", "y")
    assert sent["fit"]["cautions"] == []
    trial = sent["trial"]
    assert trial["coefficients"][1:] == [("intercept", "2.2", "2.2"), ("x", "0.6", "0.6")]
    assert "A test needs at least 10 rows" in trial["notes"][-1]


def test_every_menu_of_every_file_leads_to_a_reading_that_shows_the_choice():
    for name, case in CASES.items():
        content = (FOLDER / name).read_bytes()
        for place, shown in enumerate(page(content, case.target)["reading"]["columns"]):
            for number, menu in enumerate(shown["menus"]):
                for offered in menu["answers"]:
                    after = page(content, case.target, offered["choices"], epochs="1")["reading"]
                    menu_after = after["columns"][place]["menus"][number]
                    assert menu_after["answers"][menu_after["chosen"]] == offered
