import gzip
import re

import pytest
from accessibility import scrolls_sideways, violations
from conftest import ROOT
from playwright.sync_api import expect

SLOWLY = {"timeout": 90_000}
SOURCES = {
    path: re.findall(r"\n```python.*?\n```", path.read_text("utf-8"), re.DOTALL) for path in ROOT.glob("docs/**/*.md")
}
NEEDS_MORE = re.compile(r"(import|from) (pandas|matplotlib|statsmodels|sklearn|scipy)")
RUNNABLE = {
    f"{path.relative_to(ROOT / 'docs').with_suffix('').as_posix()}/": count
    for path, blocks in sorted(SOURCES.items())
    if (count := sum(not NEEDS_MORE.search(block) for block in blocks))
}


class Listing:
    def __init__(self, tab, n=0):
        self.tab, self.box = tab, tab.locator("[data-program]").nth(n)
        self.status = self.box.locator(".run-status")
        self.output = self.box.locator("xpath=following-sibling::*[1]").locator("code")

    def press(self, name):
        self.box.get_by_role("button", name=name, exact=True).click()

    def edit(self, code):
        self.press("Edit")
        self.box.get_by_role("textbox").press("Control+a")
        self.tab.keyboard.insert_text(code)

    def run(self, code=None):
        if code:
            self.edit(code)
        self.box.locator("[data-action=run]").dispatch_event("click")
        expect(self.status).to_contain_text(re.compile("Finished|stopped early"), **SLOWLY)
        return self.output.text_content()


@pytest.fixture
def listing(url, tab):
    tab.goto(url + "guide/least-squares/")
    return Listing(tab)


BRING = """async (addresses) => {
  const texts = await Promise.all(addresses.map(async (address) => (await fetch(address)).text()));
  const pages = texts.map((text) => new DOMParser().parseFromString(text, 'text/html'));
  const listings = pages.map((page) => [...page.querySelectorAll('[data-program]')]);
  document.querySelector('article').replaceChildren(...listings.flat().flatMap((one) => [one, one.nextElementSibling]));
  return listings.map((found) => found.length);
}"""


def test_every_runnable_program_prints_what_the_page_shows(url, tab):
    """They are gathered in one page, so that Python starts once."""
    tab.goto(url + "guide/least-squares/")
    assert tab.evaluate(BRING, [url + page for page in RUNNABLE]) == list(RUNNABLE.values())
    for n in range(sum(RUNNABLE.values())):
        listing = Listing(tab, n)
        shown = listing.output.text_content().splitlines()
        printed = re.sub(r"Traceback.*\n(?:  .*\n)*", "", listing.run())
        assert [line.rstrip() for line in printed.splitlines()] == shown
    assert "Return a new array" in listing.run("import numpy as np\nprint(np.ones.__doc__[:80])")
    assert "sample arithmetic mean" in listing.run("import statistics\nhelp(statistics.mean)")


def test_each_slip_gets_a_plain_message_and_run_still_works(listing):
    traceback = listing.run("def f():\n    return 1 / 0\n\nf()")
    assert re.findall(r'File "(.*)", line (\d)', traceback) == [("least_squares.py", "4"), ("least_squares.py", "2")]
    assert traceback.endswith("ZeroDivisionError: division by zero")
    assert "line 2" in listing.run("x = 1\nif x\n")
    assert "pandas is not available in the page" in listing.run("import pandas")
    assert "input() is not available" in listing.run("input('x?')")
    assert "RecursionError" in listing.run("def f():\n    f()\nf()")
    for flood in ("while True:\n    print('again')", "while True:\n    print('x', end='')", "print('x' * 10**7)"):
        output = listing.run(flood)
        assert "cut off" in output
        assert len(output) < 21_000
    assert listing.run("kept = 1\nprint('<b>bold</b>')") == "<b>bold</b>\n"
    assert "NameError" in listing.run("print(kept)")
    listing.run("import numpy as np\nnp.set_printoptions(precision=1)")
    assert listing.run("import numpy as np\nprint(np.array([0.125]))") == "[0.125]\n"
    for scheme in ("light", "dark"):
        listing.tab.emulate_media(color_scheme=scheme)
        assert violations(listing.tab) == []
    assert not scrolls_sideways(listing.tab)


def test_stop_ends_an_endless_loop_while_the_page_stays_alive(listing):
    listing.edit("print('going')\nwhile True:\n    pass")
    listing.press("Run")
    expect(listing.output).to_have_text("going", **SLOWLY)
    listing.press("Stop")
    expect(listing.status).to_have_text("Stopped.")
    assert listing.run("print(2)") == "2\n"


def test_a_stalled_or_failed_download_says_so_and_can_be_tried_again(listing):
    for file in ("data/python.js", "js/worker.js", "python/pyodide.asm.wasm", "python/numpy.tar.xz"):
        with listing.tab.context.expect_event("response", lambda response: response.status == 503):
            listing.tab.context.route(f"**/assets/{file}", lambda route: route.fulfill(status=503), times=1)
            listing.press("Run")
        expect(listing.status).to_contain_text("could not be downloaded", **SLOWLY)

    listing.tab.clock.install()
    listing.tab.context.route("**/pyodide.asm.wasm", lambda route: None, times=1)
    listing.press("Run")
    expect(listing.status).to_contain_text(re.compile(r"about \d+\.\d MB"))
    expect(listing.status.get_by_role("progressbar")).to_be_visible()
    for _ in range(20):  # until the other files have arrived
        listing.tab.clock.fast_forward(21_000)
    expect(listing.status).to_contain_text("stalled")
    assert "RSS 2.4" in listing.run()


def test_an_edit_is_copied_and_survives_a_reload_until_reset(listing):
    original = (ROOT / "snippets/least_squares.py").read_text()
    listing.edit("print('mine')")
    listing.tab.reload()
    expect(listing.status).to_contain_text("Edited")
    listing.press("Copy")
    assert listing.tab.evaluate("navigator.clipboard.readText()") == "print('mine')"
    listing.press("Reset")
    assert listing.box.locator("code").text_content() == original
    listing.tab.reload()
    assert listing.box.locator("code").text_content() == original


@pytest.mark.parametrize("page", ["guide/judging-the-fit/", "guide/gradient-descent/", "snippets/"])
def test_a_reader_who_presses_nothing_loads_little(url, site, tab, page):
    loaded = []
    tab.on("request", lambda request: request.resource_type in ("document", "image") or loaded.append(request.url))
    tab.goto(url + page, wait_until="networkidle")
    assert 0 < sum(len(gzip.compress((site / name.removeprefix(url)).read_bytes(), 6)) for name in loaded) <= 35_000


def test_edits_and_the_colour_scheme_stored_by_version_1_still_open(url, tab):
    tab.goto(url)
    stored = {"theme": "dark", "edit:least_squares.py": "print('named')", "edit:6a27f7d346ad": "print('in the page')"}
    tab.evaluate(
        "stored => stored.forEach(([key, value]) => localStorage[`regression-guide:${key}`] = value)",
        [*map(list, stored.items())],
    )
    for page, code in {"guide/least-squares/": "print('named')", "troubleshooting/": "print('in the page')"}.items():
        tab.goto(url + page)
        expect(Listing(tab).box).to_contain_text(code)
        expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
