"""A tool's listing, whose code is folded away. The tests build a page of the baking course."""

import pytest
from accessibility import scrolls_sideways, violations
from browser.listing import Listing
from playwright.sync_api import expect
from sandbox import Sandbox

from benchmark.server import served

CODE = '"""Weigh <flour> & water."""\n\n' + "".join(f"loaf_{n} = {n} * 500  # grams\n" for n in range(1500))
PAGE = '# Home\n\n```python title="weigh.py" paste="Your weights" folded="yes"\n```\n'


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    project = Sandbox(tmp_path_factory.mktemp("folded") / "project", blank=True)
    project.write("snippets/weigh.py", CODE)
    project.write("docs/index.md", PAGE)
    project.sync()
    with served(project.built()) as host:
        yield host


def test_folded_code_is_plain_text_that_opens_without_javascript(address, new_tab):
    tab = new_tab(java_script_enabled=False)
    tab.goto(address)
    code = tab.locator(".listing code")
    expect(code).to_be_hidden()
    expect(tab.get_by_role("link", name="Download")).to_be_visible()
    tab.get_by_text("Show the code").click()
    expect(code).to_be_visible()
    assert code.text_content() == CODE
    assert code.locator("*").count() == 0


def test_a_closed_fold_keeps_its_controls_and_can_be_copied(address, tab):
    tab.goto(address)
    listing = Listing(tab)
    expect(listing.box.get_by_label("Your weights")).to_be_visible()
    expect(listing.box.get_by_role("button", name="Run")).to_be_in_viewport()
    listing.press("Copy")
    assert tab.evaluate("navigator.clipboard.readText()") == CODE
    expect(listing.box.locator("code")).to_be_hidden()
    assert violations(tab) == []
    assert not scrolls_sideways(tab)

    tab.reload()
    tab.evaluate("delete Navigator.prototype.clipboard")
    listing.press("Copy")
    assert tab.evaluate("getSelection().toString()").strip() == CODE.strip()


def test_edit_and_a_stored_edit_open_the_fold_but_pasted_data_does_not(address, tab):
    tab.goto(address)
    listing = Listing(tab)
    listing.box.get_by_label("Your weights").fill("500")
    expect(listing.status).to_contain_text("Press Run")
    tab.reload()
    expect(listing.status).to_contain_text("Press Run")
    expect(listing.box.locator("code")).to_be_hidden()
    listing.edit("print('mine')")
    tab.reload()
    expect(listing.box.get_by_text("print('mine')")).to_be_visible()


def test_a_fold_is_printed_only_if_it_is_open(address, tab):
    tab.goto(address)
    tab.emulate_media(media="print")
    assert tab.locator(".listing").inner_text().count("loaf_") == 0
    tab.locator(".listing details").evaluate("fold => fold.open = true")
    assert tab.locator(".listing").inner_text().count("loaf_") == 1500
