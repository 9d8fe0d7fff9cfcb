PAGE = '# Home\n\nIt prints 3.\n<!-- numbers\n>>> x_bar\n-->\n\n```python title="demo.py"\n```\n'


def test_sync_writes_the_snippet_and_its_output_and_check_notices_an_edit(sandbox):
    sandbox.write("docs/index.md", PAGE)
    sandbox.write("snippets/demo.py", "print(1 + 2)\n")
    assert sandbox.run("sync").returncode == 0
    synced = (sandbox.root / "docs/index.md").read_text()
    assert synced.endswith('print(1 + 2)\n```\n\n```text title="Output"\n3\n```\n')
    assert sandbox.run("check").returncode == 0

    sandbox.write("snippets/demo.py", "print(1 + 3)\n")
    done = sandbox.run("check")
    assert done.returncode == 1
    assert "docs/index.md:9: this block differs from snippets/demo.py" in done.stdout
    assert "make sync" in done.stdout


def test_sync_never_rewrites_a_wrong_number_in_prose(sandbox):
    sandbox.write("docs/index.md", PAGE.replace("prints 3", "prints 4"))
    sandbox.write("snippets/demo.py", "print(3)\n")
    sandbox.run("sync")
    done = sandbox.run("check", GITHUB_ACTIONS="true")
    assert "docs/index.md:3: page says 4, computed 3" in done.stdout
    assert "::error file=docs/index.md,line=3::page says 4, computed 3%0A" in done.stdout


def test_a_missing_snippet_is_named(sandbox):
    sandbox.write("docs/index.md", PAGE)
    assert "docs/index.md:8: there is no snippet demo.py" in sandbox.run("check").stdout


def test_a_snippet_that_no_page_shows_is_named(sandbox):
    sandbox.write("snippets/lost.py", "print(1)\n")
    assert "snippets/lost.py:1: no page shows this snippet" in sandbox.run("check").stdout


def test_a_python_block_that_does_not_run_by_itself_fails_on_its_line(sandbox):
    sandbox.write(
        "docs/index.md", "# Home\n\n```python\nx = 1\nprint(y)\n```\n\n```python\nimport regression_guide\n```\n"
    )
    said = sandbox.run("check").stdout
    assert "docs/index.md:5: this program fails or warns: NameError" in said
    assert "docs/index.md:9: import regression_guide would not be found on a student's machine" in said


def test_a_session_block_is_a_doctest(sandbox):
    sandbox.write("docs/index.md", "# Home\n\n```pycon\n>>> 1 + 1\n3\n```\n")
    assert "docs/index.md:3: this >>> block does not give the output shown" in sandbox.run("check").stdout
