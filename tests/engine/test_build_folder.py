import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from sandbox import contents_of

from coursekit import commands
from coursekit.ship.folder import Destination


def test_an_earlier_build_is_replaced(sandbox):
    sandbox.write("docs/old.md", "# Old\n")
    assert (sandbox.built() / "old/index.html").exists()
    (sandbox.root / "docs/old.md").unlink()
    assert not (sandbox.built() / "old").exists()


def test_the_current_folder_is_filled_where_it_stands(sandbox, monkeypatch):
    sandbox.write("docs/old.md", "# Old\n")
    monkeypatch.chdir(sandbox.built())
    (sandbox.root / "docs/old.md").unlink()
    inode = sandbox.site.stat().st_ino
    assert "old/index.html" not in contents_of(sandbox.built())
    assert sandbox.site.stat().st_ino == inode


@pytest.mark.parametrize("out", ["notes", ".", "docs/out", "mkdocs.yml"])
def test_any_other_folder_is_left_alone(sandbox, out):
    sandbox.write("notes/index.html", "mine")
    before = contents_of(sandbox.root)
    assert "Nothing was changed" in sandbox.said(commands.build, sandbox.root / out)
    assert contents_of(sandbox.root) == before


def test_a_file_added_to_an_earlier_build_is_kept(sandbox):
    sandbox.built()
    sandbox.write("site/assets/thesis.txt", "mine")
    assert "assets/thesis.txt" in sandbox.build()
    assert sandbox.read("site/assets/thesis.txt") == "mine"


def test_a_failed_build_leaves_the_last_one(sandbox):
    before = contents_of(sandbox.built())
    sandbox.write("docs/index.md", "# [a](gone.md)\n")
    assert "1 to fix" in sandbox.build()
    assert contents_of(sandbox.site) == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux swaps folders in one step")
def test_there_is_no_instant_without_a_whole_site(tmp_path):
    def publish(times):
        for _ in range(times):
            destination = Destination(tmp_path / "site", [])
            destination.unfinished.mkdir()
            (destination.unfinished / "index.html").touch()
            destination.publish()

    publish(1)
    with ThreadPoolExecutor() as pool:
        publishing = pool.submit(publish, 6)
        while not publishing.done():
            assert (tmp_path / "site/index.html").exists()
        publishing.result()
