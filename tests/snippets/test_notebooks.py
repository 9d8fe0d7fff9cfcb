import csv
import gzip
import json

import nbclient
import nbformat
import pytest
from conftest import ROOT
from student import run_as_student

from coursekit.check.pages import shared_names

NOTEBOOKS = sorted(path.stem for path in ROOT.glob("docs/notebooks/*.py"))


@pytest.fixture(scope="module")
def variables(checked):
    return shared_names(checked.quantities, checked.pages.values(), checked.results)["notebook"]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_download_runs_by_itself_in_an_empty_folder(site, tmp_path, name):
    text = (site / f"notebooks/{name}.ipynb").read_text()
    nbformat.validate(json.loads(text))
    assert "<!--" not in text
    notebook = nbclient.execute(nbformat.reads(text, as_version=4), cwd=tmp_path, shutdown_kernel="immediate")
    assert any(cell.get("outputs") for cell in notebook.cells)


def test_the_cell_of_packed_data_is_folded_away_in_colab_and_in_jupyter(site):
    cell = nbformat.read(site / "notebooks/boston-lab.ipynb", as_version=4).cells[1]
    assert "b64decode" in cell.source
    assert cell.source.startswith("# @title Run this cell first")
    assert cell.metadata == {"cellView": "form", "jupyter": {"source_hidden": True}}


def test_a_download_beside_another_file_of_the_same_name_says_so_and_keeps_it(site, tmp_path):
    unpack = "".join(json.loads((site / "notebooks/boston-lab.ipynb").read_text())["cells"][1]["source"])
    ours, beside = (ROOT / "docs/data/Boston.csv").read_bytes(), tmp_path / "Boston.csv"
    beside.write_bytes(ours.replace(b"\n", b"\r\n"))
    assert run_as_student(tmp_path, unpack).stdout == ""
    beside.write_bytes(b"medv\n1\n")
    assert "The Boston.csv here is not the one" in run_as_student(tmp_path, unpack).stdout
    assert beside.read_bytes() == b"medv\n1\n"


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_page_is_light_and_says_how_to_open_its_download(site, name):
    html = (site / f"notebooks/{name}/index.html").read_bytes()
    assert len(gzip.compress(html, 6)) <= 40_000
    assert b'open-a-notebook/">How to open it' in html


def test_all_124_cells_of_the_books_tables_are_reproduced(variables):
    with (ROOT / "tests/data/islp-tables.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 124
    expected = {f"{row['table']} {row['cell']}": float(row["recomputed"]) for row in rows}
    assert variables["book_tables"]["ours"] == pytest.approx(expected, rel=1e-6, abs=0)
    differing = sorted([row["table"], row["cell"], row["book"]] for row in rows if row["agrees"] == "no")
    assert sorted(cell[:3] for cell in variables["book_tables"]["differences"]) == differing


def test_the_boston_lab_has_the_reference_figures(variables):
    lab = variables["boston_lab"]
    assert (round(lab["rss"], 1), round(lab["r2"], 4)) == (11349.4, 0.7343)
    assert [f"{limit:.2e}" for limit in lab["limits"].values()] == ["9.85e-09", "3.35e-04", "6.55e-04"]
    assert [round(lab["coefficients"][kind]["lstat"], 3) for kind in ("formula", "scaled")] == [-0.552, -3.938]
    assert [round(mse, 1) for mse in lab["test_mse"].values()] == [24.2, 33.7, 20.5]
    assert lab["found"] == pytest.approx(lab["exact"], rel=5e-7)
