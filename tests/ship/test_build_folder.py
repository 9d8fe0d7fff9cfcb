import pytest
from conftest import contents_of


def test_an_earlier_build_is_replaced(sandbox):
    sandbox.write("docs/old.md", "# Old\n")
    assert (sandbox.built() / "old/index.html").exists()
    (sandbox.root / "docs/old.md").unlink()
    assert not (sandbox.built() / "old").exists()


@pytest.mark.parametrize("out", ["notes", ".", "docs/out", "mkdocs.yml"])
def test_any_other_folder_is_left_alone(sandbox, out):
    sandbox.write("notes/index.html", "mine")
    before = contents_of(sandbox.root)
    done = sandbox.run("build", "--out", out)
    assert done.returncode == 1
    assert "Nothing was changed" in done.stdout
    assert contents_of(sandbox.root) == before


def test_a_file_added_to_an_earlier_build_is_kept(sandbox):
    sandbox.built()
    sandbox.write("site/assets/thesis.txt", "mine")
    assert "assets/thesis.txt" in sandbox.run("build").stdout
    assert (sandbox.root / "site/assets/thesis.txt").read_text() == "mine"


def test_a_failed_build_leaves_the_last_one(sandbox):
    before = contents_of(sandbox.built())
    sandbox.write("docs/index.md", "# $\\betta$\n")
    assert sandbox.run("build").returncode == 1
    assert contents_of(sandbox.root / "site") == before
