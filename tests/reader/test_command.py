"""fit_csv.py, as a student runs it."""

import contextlib
import io
import re
import shlex
import zipfile
from unittest.mock import patch

import fit_csv
import numpy as np
import pytest
import statsmodels.formula.api as smf
from conftest import ROOT
from own_data import homes
from student import run_as_student

CLEAN = "x,z,y\n1,0.5,2\n2,1.5,4\n3,0.25,5\n4,2.5,4\n8,1.75,5.5\n6,3,7\n"
ROWS = np.array([line.split(",") for line in CLEAN.splitlines()[1:]], dtype=float)


def printed_by(*arguments):
    """All that the command prints, with the message of its exit."""
    with contextlib.redirect_stdout(io.StringIO()) as printed, patch("sys.argv", ["fit_csv.py", *map(str, arguments)]):
        try:
            fit_csv.main()
        except SystemExit as stop:
            print(stop.code)
    return printed.getvalue()


@pytest.fixture
def fit(tmp_path):
    def run(content, *arguments):
        (path := tmp_path / "data.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return printed_by(path, *(arguments or ["y"]))

    return run


def options_for(answer, printed):
    """What the command says to add for the answer that starts with these words."""
    return shlex.split(re.search(rf"(?m)^  {re.escape(answer)}\b.*\. Add (.*)$", printed)[1])


def results(printed):
    assert "fitted to" in printed, printed
    rows = [line.rsplit(maxsplit=1) for line in printed.partition("fitted to")[2].splitlines()[1:]]
    return {name.lower(): float(value) for name, value in rows}


def expected(rows=ROWS):
    beta, (rss,), *_ = np.linalg.lstsq(np.column_stack([np.ones(6), rows[:, :2]]), rows[:, 2])
    values = [*beta, rss, np.sqrt(rss / 3), 1 - rss / (6 * rows[:, 2].var())]
    return pytest.approx(dict(zip(["intercept", "x", "z", "rss", "rse", "r^2"], values, strict=True)), rel=1e-7)


def with_column(name, values):
    return "".join(f"{first},{line}\n" for first, line in zip([name, *values], CLEAN.splitlines(), strict=True))


NAMED = with_column("name", "abcdef")


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.replace(",", gap) for gap in (",", ";", "\t", ", ", "|", " ", "   ", " \t")),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.upper(),
        "# " + CLEAN.replace(",", " "),
        "\n,,\n" + CLEAN.replace("\n3", "\n\n,,\n  \n3") + "\n\n",
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("5.5\n", "5.5,\n"),
        "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_fit_with_nothing_left_out(fit, content):
    assert results(printed := fit(content)) == expected()
    assert "Left out" not in printed


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("Results for y,\n\n" + CLEAN, "above line 3"),
        ('"y\nand more"\n' + CLEAN, "above line 3"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "above line 2"),
        (CLEAN + "7,1,NA\n?,1,7\n8,1,\n", "2 rows (no value for y): lines 8 and 10"),
        (CLEAN + "Source: our survey\n", "1 row (no cell is a number): line 8"),
        (CLEAN.replace("y\n", "y\nkg,cm,s\n"), "1 row (no cell is a number): line 2"),
        (CLEAN.replace("\n4", "\nx,z,y\n4"), "1 row (no cell is a number): line 5"),
        (with_column("", range(6)), "column 1: Left out"),
        (with_column("Unnamed: 0", [4, 0, 9, 2, 7, 5]), "Unnamed: 0: Left out"),
        (with_column("StudentId", range(901, 907)), "StudentId: Left out, because it only counts the rows"),
        (with_column("when", [f"2024-01-0{day}" for day in range(1, 7)]), "when: Left out"),
        (with_column("note", ["", "late", "", "", "ill", ""]), "note: Left out, because half or more"),
        (with_column("w", [7] * 6), "w: Left out, because it never changes"),
        (with_column("café", ["é" + letter for letter in "abcdef"]).encode("cp1252"), "café: Left out"),
        (NAMED.replace("\nb", '\n"Flat 2b,\nYork"'), "too many labels for dummies (6)"),
        (NAMED + "Total,24,9.5,27.5\nAverage,4,1.58,4.58\nMax,8,3,7\n", "3 rows (worked out from the other rows)"),
        (NAMED.replace("y\n", "y\nTOTAL:,24,9.5,27.6\n"), "line 2"),
        (NAMED.replace("\nc", "\nEast Total,3,2,6\nc") + "West Total,21,7.5,21.5\n", "lines 4 and 9"),
        (NAMED.replace("\nc", "\nNorth average,1.5,1,3\nc") + "South average,5.25,1.9,5.4\n", "lines 4 and 9"),
        (CLEAN + "Total,9.5,27.5\n", "line 8"),
    ],
)
def test_what_is_not_data_is_left_out_and_named(fit, content, said):
    assert results(printed := fit(content)) == expected()
    assert said in printed


@pytest.mark.parametrize(
    ("sep", "write"),
    [
        (",", lambda y: f'"${y:,.0f}"'),
        (",", lambda y: f'"{y:,.0f}"'),
        (",", lambda y: f"£{y}".replace("-", "−")),
        (",", lambda y: f'"({-y:,.2f})"' if y < 0 else f'"{y:,.2f}"'),
        (",", lambda y: f"{y} kg"),
        (",", lambda y: f"{y}%"),
        (";", lambda y: f"{y:,.2f} €".translate(str.maketrans(",.", ".,"))),
        (";", lambda y: f"{y:,.0f}".replace(",", "\u00a0")),
        (";", lambda y: f"{y:,.0f}".replace(",", "'")),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_money_units_and_thousands(fit, sep, write, encoding):
    rows = ROWS * [1, 1, 1000] - [0, 0, 3500]
    lines = [f"x{sep}z{sep}y", *(f"{x}{sep}{z}{sep}{write(y)}" for x, z, y in rows)]
    content = "\n".join(lines if encoding == "utf-8" else (line.replace("−", "-") for line in lines))
    assert results(fit(content.encode(encoding))) == expected(rows)


def workbook():
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("[Content_Types].xml"), "<Types/>")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (CLEAN.replace("0.25", "high"), '"high" on line 4'),
        (CLEAN.replace("0.25", "2o"), '"2o" on line 4'),
        (CLEAN.replace("0.25", "1 2"), '"1 2" on line 4'),
        (CLEAN.replace("0.25", "(0.25"), '"(0.25" on line 4'),
        (CLEAN.replace("0.5", "$0.5").replace("1.5", "$1.5").replace("0.25", "€0.25"), '"€0.25" on line 4'),
        (with_column("class", ["1A", "2A", "3A"] * 2), 'is "1A" an amount or a label?'),
        (with_column("sex", ["F", "M", "F\u200b"] * 2), "the same label?"),
        (CLEAN.replace("0.25", "inf"), '"inf" on line 4'),
        (CLEAN.replace("0.25", "1e999"), '"1e999" on line 4'),
        (CLEAN.replace(",", ";").replace("0.25", "0,25"), '"0,25" on line 4'),
        ("x\ty\n" + "1\t950\n" * 400 + "2\t1.200\n", '"1.200" have decimals or thousands'),
        ("Title\n" + CLEAN.replace("4,2.5,4", "4,2,5,4"), "more values on line 6"),
        (NAMED.replace("\nb", '\n"b').replace("\nd", '\n"d'), 'Line 3 has a "'),
        (NAMED.replace("\nb", '\n"b'), 'Line 3 has a "'),
        (CLEAN.replace("y", "sales"), 'No column is called "y". The columns are x, z and sales.'),
        (CLEAN.replace("x", "y"), "could mean y (column 1) and y (column 3)"),
        (NAMED.replace("name,x,z,y", "y,x,z,w"), "The target must be numbers"),
        ("x,z,y\n1,2,3\n2,5,4\n", "With 2 rows there cannot be 3 coefficients"),
        ("x,y\n1e-170,1\n2e-170,3\n4e-170,4\n", "too extreme"),
        ("x,y\n1,1e160\n2,3e160\n4,4e160\n", "too extreme"),
        ("x,y\n1,NA \n2,NA \n", "No row has every value"),
        ("x,y\n", "no rows"),
        ("y\n1\n2\n", "only one column"),
        ("", "empty"),
        (bytes(range(256)), "not plain text"),
        (workbook(), "workbook"),
        (",".join(["1"] * 1001), "the most is 1,000"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_anything_ambiguous_is_named_and_not_fitted(fit, content, said):
    assert said in (printed := fit(content))
    assert "fitted" not in printed


def with_w(values):
    return np.column_stack([np.ones(6), values, ROWS[:, :2]])


ZIP_CODES = [98101, 98004, 98101, 98004, 98004, 98101]
# Each file, with an answer to its question and the table that this answer means.
ASKED = [
    (CLEAN.replace("0.25", "25%"), 'Scale them, so that "25%" is 0.25', ROWS),
    (CLEAN.replace(",2\n", ",0.002k\n").replace(",7\n", ",0.000007M\n"), "Scale them", ROWS),
    (CLEAN + "\nage,pay,weight\n30,7,70\n40,9,82\n", "Yes: use only the table above", ROWS),
    ("y,z,x\n30,7,70\n40,9,82\n\n" + CLEAN, "Yes: use only the table below", ROWS),
    (CLEAN.replace("\n4,", "\nsecond,day,below\n4,"), "No: it is all one table", ROWS),
    (CLEAN + "-1,1,3\n-1,2,9\n", "Yes, it is a gap", ROWS),
    (with_column("date", [29.01, "30.01", 31.01, "01.02", "02.02", "03.02"]), "No, leave it out", ROWS),
    (with_column("day", [20240129, 20240130, 20240131, 20240201, 20240202, 20240203]), "No, leave it out", ROWS),
    (with_column("region", ["01", "07", "12", "01", "07", "12"]), "Codes: leave", ROWS),
    (CLEAN + "\n1,0.25,2\n8,3,7\n", "Leave out lines 9 and 10", ROWS),
    (NAMED + "National average,5,1,4\n", "Leave out line 8", ROWS),
    (CLEAN.replace(",", ";").replace(";5.5\n", ";5.500\n").replace(";7\n", ";7.000\n"), "5.500 is 5.5", ROWS),
    (with_column("Roll No", [904, 117, 560, 231, 778, 118]), "No, leave them out", ROWS),
    (CLEAN.replace("0.25", "0.25 kg"), "Ignore the units", ROWS),
    (CLEAN + "9,high,3\n", "Leave those rows out", ROWS),
    (CLEAN + "9,1,3,5\n", "Leave those rows out", ROWS),
    (CLEAN + "24,9.5,27.5\n", "Leave out line 8", ROWS),
    (NAMED + "Summe,24,9.5,27.5\nMittel,4,1.58,4.58\n", "Leave out lines 8 and 9", ROWS),
    (NAMED.replace("\nb", "\nTotal"), "It is data", ROWS),
    (NAMED.replace("name,", ""), "The first column has no name", ROWS),
    (with_column("userId", [904, 117, 560, 231, 778, 117]), "No, leave them out", ROWS),
    (with_column("rownames", range(1, 7)), "No, leave them out", ROWS),
    (with_column("zipcode", ZIP_CODES), "Codes: leave the column out", ROWS),
    (with_column("place", ["02134", "10001", "02134", "60601", "10001", "94105"]), "Codes: leave", ROWS),
    (CLEAN + "-999,1,3\n", "Yes, it is a gap", ROWS),
    ("x;z;y\n" + "".join(f"{x:.0f};{z * 100:.0f};{y:.3f}\n" for x, z, y in ROWS), "2.000 is 2", ROWS * [1, 100, 1]),
    (
        "x;z;y\n" + "".join(f"{x:.0f};{z * 100:.0f};{y:.3f}\n" for x, z, y in ROWS),
        "2.000 is 2000",
        ROWS * [1, 100, 1000],
    ),
]


@pytest.mark.parametrize(("content", "answer", "rows"), ASKED, ids=[answer for _, answer, _ in ASKED])
def test_a_doubt_is_asked_and_the_options_that_it_offers_settle_it(fit, content, answer, rows):
    asked = fit(content)
    assert "fitted" not in asked
    assert results(fit(content, "y", *options_for(answer, asked))) == expected(rows)


def test_labels_among_numbers_may_be_made_a_category_with_any_baseline(fit):
    bedrooms = "x,y\n1,3\n1,5\n2,9\n2,11\n3+,4\n3+,6\n"
    printed = fit(bedrooms, "y", *options_for("The column holds labels", fit(bedrooms)))
    assert list(results(printed).items())[:3] == [("intercept", 4), ("x (2)", 6), ("x (3+)", 1)]
    printed = fit(bedrooms, "y", "--category", "x", "--baseline", "x=2")
    assert list(results(printed).items())[:3] == [("intercept", 10), ("x (1)", -6), ("x (3+)", -5)]
    assert "has no label" in fit(bedrooms, "y", "--category", "x", "--baseline", "x=9")


@pytest.mark.parametrize("name", ["NO", "Index", "No.", "rownames", "row", "Total"])
def test_a_name_alone_leaves_nothing_out(fit, name):
    readings = [31, 12, 58, 20, 44, 9]
    beta = np.linalg.lstsq(with_w(readings), ROWS[:, 2])[0]
    assert list(results(fit(with_column(name, readings))).values())[:4] == pytest.approx(beta)


def test_every_decision_can_be_reversed(fit):
    with_total = NAMED + "Total,24,9.5,27.5\n"
    assert "fitted to 7 rows" in fit(with_total, "y", "--keep-line", "8")
    assert "fitted to 5 rows" in fit(CLEAN, "y", "--drop-line", "3")
    assert "fitted to 4 rows" in fit(CLEAN, "y", "--gap", "y=4")
    assert "studentid" in results(fit(with_column("StudentId", range(901, 907)), "y", "--use", "studentid"))
    assert "z" not in results(fit(CLEAN, "y", "--leave-out", "z"))
    assert "column 1" in results(fit(CLEAN, "column 3", "--header", "0"))
    assert "only one column" in fit(CLEAN, "y", "--separator", "tab")
    assert "площадь" in results(fit(CLEAN.replace("x", "площадь").encode("cp1251"), "y", "--encoding", "cp1251"))
    assert "There is no row of data on line 99" in fit(CLEAN, "y", "--drop-line", "99")


def test_a_file_with_no_header_is_fitted_whole_but_years_are_names(fit):
    printed = fit(CLEAN.partition("\n")[2], "column 3")
    assert "No line names the columns" in printed
    assert list(results(printed).values()) == pytest.approx(list(results(fit(CLEAN)).values()))
    assert results(fit(CLEAN.replace("y", "2020"), "2020")) == expected()
    assert "fitted to 6 rows" in fit(CLEAN.replace("x,z,y", "2018,2019,2020"), "2020")
    assert "No line names" not in fit(",y\nJan,316.1\nFeb,317.3\nMar,317.6\n")
    assert "name the columns?" in fit(CLEAN.replace("x,z,y", "0,1,2"), "2")


def test_a_header_of_years_is_found_below_titles_that_are_padded_with_commas(fit):
    titles = "Data Source,Our survey,,,\n,,,,\nLast Updated,2024-01-01,,,\n,,,,\n"
    rows = [f"Land {letter},{letter * 3},{x},{y},\n" for letter, (x, _, y) in zip("ABCDEF", ROWS, strict=True)]
    printed = fit(titles + "Country,Code,2019,2020,\n" + "".join(rows), "2020")
    assert results(printed)["2019"] == pytest.approx(np.polyfit(ROWS[:, 0], ROWS[:, 2], 1)[0])
    assert "If line 2 names the columns, add --header 2" in fit("a,b,c\n" + CLEAN)


def test_a_code_of_nines_is_asked_about_but_a_real_cluster_is_not(fit):
    ages = "".join(f"{age},{age * 3 % 17}\n" for age in [*range(18, 80, 2), 99, 99, 99])
    assert "the value 99 is far" in fit("age,y\n" + ages)
    assert "fitted to 506 rows" in printed_by(ROOT / "docs/data/Boston.csv", "medv")  # rad is 1 to 8, or 24


def test_small_gaps_in_many_columns_add_up_to_a_question(fit):
    data = homes(100).reset_index(drop=True).astype({"income": float, "year": float})
    data.loc[0:7, "income"] = data.loc[10:16, "share"] = data.loc[20:22, "year"] = np.nan
    assert "18 of the 100 rows. Without income, they would cost 10." in fit(data.to_csv(index=False), "price")


def test_a_label_that_comes_once_is_named_as_a_possible_slip(fit):
    assert 'Check "Yrok" for a slip' in fit(homes().to_csv().replace("York", "Yrok", 1), "price")


def test_a_choice_that_cannot_be_met_says_so(fit):
    assert "Could not keep line 8" in fit(CLEAN + "9;1;33\n", "y", "--keep-line", "8")
    assert "a different label in every row" in fit(NAMED, "y", "name")
    assert "take the quotes out" in fit("".join(f'"{line}"\n' for line in CLEAN.splitlines()))
    assert results(fit(CLEAN.replace(",", ";"), "y", "--separator", ";", "--decimal", "point")) == expected()


def test_a_label_that_only_sounds_like_a_total_or_a_gap_stays(fit):
    assert "6 rows" in fit(with_column("kind", ["Average", "Good", "Good", "Average", "Good", "Average"]))
    places = with_column("place", ["NA", "EU", "EU", "NA", "EU", "NA"])
    assert "place (na)" in results(fit(places))
    once = with_column("place", ["NA", "EU", "EU", "US", "EU", "US"])
    assert "fitted to 6 rows" in fit(once, "y", *options_for("A label", fit(once)))
    assert "fitted to 5 rows" in fit(once, "y", *options_for("Not known", fit(once)))


def test_a_brand_called_total_keeps_the_rows_that_equal_a_mean_by_chance(fit):
    rng = np.random.default_rng(0)
    rows = [f"{rng.choice(['Total', 'Shell', 'BP'])},{rng.integers(1, 6)},{rng.integers(1, 6)}\n" for _ in range(300)]
    assert "fitted to 300 rows" in fit("brand,x,y\n" + "".join(rows))


def test_a_count_of_days_that_matters_is_not_taken_for_row_numbers(fit):
    rng = np.random.default_rng(0)
    z, noise = rng.normal(size=(2, 40))
    rows = [f"{day},{z[day]},{0.3 * day + 50 * z[day] + noise[day]}\n" for day in range(40)]
    assert "may only count or name the rows" in fit("day,z,y\n" + "".join(rows))


def test_gaps_that_would_cost_many_rows_are_asked_about(fit):
    data = homes(60).assign(age=[np.nan if row % 4 == 0 else row % 17 for row in range(60)])
    asked = fit(content := data.to_csv(index=False), "price")
    assert "15 of the 60 rows. Without age, they would cost none." in asked
    assert "fitted to 60 rows" in fit(content, "price", *options_for("The column", asked))
    assert "fitted to 45 rows" in fit(content, "price", *options_for("Those rows", asked))


def test_a_row_that_moves_the_fit_is_named_with_the_fit_that_statsmodels_gives_without_it(fit):
    data = homes(40).reset_index(drop=True)[["year", "share", "price"]]
    data.loc[10, ["year", "price"]] = 1900, 2_000_000
    without = smf.ols("price ~ year + share", data.drop(index=10)).fit().params["year"]
    printed = fit(data.to_csv(index=False), "price")
    assert (
        f"Line 12 moves the fit by itself. Without that row, the coefficient of year would be {without:.4g}" in printed
    )
    assert "moves the fit" not in fit(data.drop(index=10).to_csv(index=False), "price")


def test_the_clean_table_is_saved_but_never_over_another_file(fit, tmp_path):
    fit(NAMED.replace("5.5", "$5.50"), "y", "--save", tmp_path / "clean.csv")
    assert (tmp_path / "clean.csv").read_text() == CLEAN
    assert "File exists" in fit(NAMED, "y", "--save", tmp_path / "data.csv")
    assert (tmp_path / "data.csv").read_text() == NAMED


def test_the_downloaded_file_runs_by_itself_and_fails_on_a_question(tmp_path):
    code = (ROOT / "snippets/fit_csv.py").read_text("utf-8")
    (tmp_path / "data.csv").write_text(CLEAN + "9,high,3\n")
    assert run_as_student(tmp_path, code, "data.csv", "y").returncode == 1
    assert results(run_as_student(tmp_path, code, "data.csv", "y", "--numbers", "z").stdout) == expected()
    assert "No such file" in run_as_student(tmp_path, code, "other.csv", "y").stderr


def test_load_gives_a_table_and_asks_in_its_own_keywords(tmp_path):
    (path := tmp_path / "data.csv").write_text(with_column("zipcode", ZIP_CODES) + "98004,-999,1,3\n")
    with pytest.raises(ValueError, match=r"Add gap=\['x=-999'\]"):
        fit_csv.load(path, "y")
    data = fit_csv.load(path, "y", ["x", "zipcode"], ["zipcode"], gap=[-999])
    assert data.to_dict("list") == {"x": [*ROWS[:, 0]], "zipcode": [*map(str, ZIP_CODES)], "y": [*ROWS[:, 2]]}
    assert data["zipcode"].cat.categories.tolist() == ["98004", "98101"]


def test_named_inputs_ignore_the_other_columns(fit):
    assert results(fit(NAMED, "y", "x"))["x"] == pytest.approx(np.polyfit(ROWS[:, 0], ROWS[:, 2], 1)[0])
    assert 'No column is called "q"' in fit(CLEAN, "y", "q")
    assert "twice" in fit(CLEAN, "y", "x", "X")
    assert "Left out w: it never changes" in fit(with_column("w", [7] * 6), "y", "w", "x")
    assert (
        results(fit(CLEAN.replace("x", "durée").encode("cp1252"), "y", "Durée", "z"))["z"] == results(fit(CLEAN))["z"]
    )


def test_a_name_may_be_given_without_its_unit(fit):
    assert results(fit(CLEAN.replace("x,z,y", "x,z,Sale price ($)"), "sale price")) == expected()
    assert 'No column is called "Sale"' in fit(CLEAN.replace("x,z,y", "Sale price,z,y"), "Sale")


def test_categories_agree_with_statsmodels_however_they_are_typed(fit):
    data = homes()
    model = smf.ols("price ~ town + income + share + year", data).fit(method="qr")
    printed = fit(data.to_csv().replace("York", "york ", 2).replace("Ely", "ELY", 1), "price", "--merge-labels", "town")
    named = {name.lower().replace("[t.", " (").replace("]", ")"): value for name, value in model.params.items()}
    assert results(printed) == pytest.approx(named | {"rss": model.ssr, "rse": model.scale**0.5, "r^2": model.rsquared})
    assert "The baseline of town is Bath." in printed


def test_the_sites_own_files():
    def fit(name, *columns):
        return printed_by(ROOT / "docs/data" / name, *columns)

    assert list(results(fit("Credit.csv", "Balance", "Income", "Student")).values())[:3] == [
        211.14296,
        5.9843356,
        382.67054,
    ]
    assert list(results(printed := fit("Auto.data", "mpg", "horsepower")).values())[:2] == [39.935861, -0.15784473]
    assert "392 rows" in printed
    assert "name: Left out" in fit("Auto.csv", "mpg")
    assert "the most is 100" in fit("Auto.csv", "mpg", "name")
