"""The lab page, as a student uses it. Python is slow to start, so the tests share one page."""

import io
import zipfile

import pytest
from accessibility import scrolls_sideways, violations
from awkward_files import CASES, FOLDER, fitted_numbers
from browser.listing import SLOWLY
from own_data import homes
from PIL import Image
from playwright.sync_api import expect
from student import run_as_student

from regression_guide.workbench.shown import LESSONS

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.querySelector('h1').dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
}"""


class Workbench:
    def __init__(self, tab):
        self.tab, self.box, self.requests = tab, tab.locator(".workbench"), []
        self.cautions = self.box.locator(".caution")
        tab.context.on("request", lambda request: self.requests.append(request))

    def after(self, action):
        """Do something, and wait until the workbench has finished with it."""
        self.tab.evaluate("document.querySelector('.doing').replaceChildren()")
        action()
        self.tab.wait_for_selector(".doing:not(.busy):not(:empty)", state="attached", **SLOWLY)

    def pick(self, content, name="data.csv"):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        self.after(lambda: self.box.get_by_label("Choose a CSV file").set_input_files(file))

    def choose(self, title, label):
        self.after(lambda: self.box.get_by_role("combobox", name=title).select_option(label=label))

    def press(self, name):
        self.after(self.box.get_by_role("button", name=name, exact=True).click)

    def unfold(self, summary):
        self.box.locator("summary", has_text=summary).last.evaluate("summary => summary.parentElement.open = true")

    def set(self, title, text):
        self.unfold("Set the split")
        self.box.get_by_label(title, exact=True).fill(text)
        self.after(lambda: self.tab.keyboard.press("Tab"))

    @property
    def numbers(self):
        return fitted_numbers(self.box.get_by_role("group", name="The results").locator("code").text_content())


@pytest.fixture(scope="module")
def bench(url, shared_tab):
    shared_tab.goto(url + "lab/")
    shared_tab.wait_for_selector(".workbench.ready")
    return Workbench(shared_tab)


def test_every_awkward_file_gives_its_right_numbers_and_none_leaves_the_browser(bench, url):
    bench.requests.clear()
    for name, case in CASES.items():
        bench.pick((FOLDER / name).read_bytes(), name)
        expect(bench.box.locator("h2").first).to_contain_text(name)
        bench.choose("Column to predict", case.target)
        for answer in case.answers:
            expect(bench.box.locator("figure")).to_have_count(0)
            bench.press(answer)
        assert {name: bench.numbers[name] for name in case.right} == pytest.approx(case.right, rel=1e-5)
        expect(bench.box.locator("figure svg svg")).to_have_count(4)
    ours = (url + "assets/", url + "data/", url + "version.txt", url + "lab/", "blob:")
    assert [one.url for one in bench.requests if one.method != "GET" or not one.url.startswith(ours)] == []
    assert [one.url for one in bench.requests if "library" in one.url] == []  # see ship/early_modules.py


def test_one_of_our_files_is_fitted_drawn_and_taken_away(bench, tmp_path):
    tab = bench.tab
    bench.choose("One of our files", "Auto: fuel economy, with gaps")
    bench.press("Untick all")
    expect(bench.box.get_by_role("alert")).to_contain_text("No input is left")
    bench.after(bench.box.get_by_label("Use horsepower as an input").check)
    assert list(bench.numbers.values())[:2] == [39.935861, -0.15784473]  # as in the book's lab
    expect(bench.box.get_by_label("Use horsepower as an input")).to_be_focused()
    bench.unfold("Rows: 392 used, 5 left out")
    bench.unfold("5 rows: no value for horsepower")
    expect(bench.box.get_by_text("Line 34: 25.0 4 98.00 ?")).to_be_visible()

    tab.evaluate("document.querySelectorAll('.workbench details').forEach((fold) => fold.open = true)")
    for scheme in ("dark", "light"):
        tab.emulate_media(color_scheme=scheme)
        assert violations(tab) == []
    assert not scrolls_sideways(tab)

    for button in bench.box.get_by_role("button", name="Save plot").all():
        with tab.expect_download() as download:
            button.click()
        picture = Image.open(download.value.path()).convert("RGB")
        counts = {colour: count for count, colour in picture.getcolors(10**6)}
        assert max(counts, key=counts.get) == (255, 255, 255)
        assert counts[0x22, 0x27, 0x2E] > 500  # the lettering
        assert download.value.suggested_filename == "residuals.png" or counts[0x00, 0x72, 0xB2] > 2000  # the line

    bench.box.get_by_role("group", name="The results").get_by_role("button", name="Copy").click()
    copied = tab.evaluate("navigator.clipboard.readText()")
    with tab.expect_download() as download:
        bench.press("Download the table and script")
    zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())).extractall(tmp_path)
    assert (tmp_path / "results.txt").read_text("utf-8") == copied
    assert (tmp_path / "rows-left-out.txt").read_text().count("no value for horsepower") == 5
    done = run_as_student(tmp_path, (tmp_path / "lab_script.py").read_text())
    on_a_desktop = [line.rpartition(" ")[2] for line in done.stdout.splitlines()[-4:]]
    assert on_a_desktop == bench.box.get_by_label("Test scores").locator("tbody td:first-of-type").all_text_contents()


def test_a_pasted_table_can_be_read_in_other_ways_and_each_choice_undone(bench):
    bench.unfold("Or paste a table")
    rows = "a\t1\t2\nb\t2\t4\nc\t3\t5\nd\t4\t4\ne\t5\t5\nTotal\t15\t20"
    bench.box.get_by_label("Your table").fill("<b>who</b>\t<img src=x>\ty\n" + rows)
    bench.press("Use this table")
    bench.choose("Column to predict", "y")
    assert list(bench.numbers.values())[:2] == [2.2, 0.6]
    expect(bench.box.locator("b, img")).to_have_count(0)

    bench.unfold("Rows: 5 used")
    bench.unfold("worked out from the other rows")
    bench.press("Keep line 7")
    expect(bench.cautions).to_contain_text(["Line 7 moves the fit by itself"])
    bench.press("Leave out line 7")
    bench.unfold("Numbers, 2 to 5")
    bench.box.get_by_label("no reading").locator("visible=true").fill("4")
    bench.press("Make it a gap")
    expect(bench.box.get_by_text("The fit to all 3 rows")).to_be_visible()
    bench.unfold("Your choices")
    bench.press("Undo: y: 4 is a gap")
    assert list(bench.numbers.values())[:2] == [2.2, 0.6]

    bench.unfold("Header and separator")
    bench.choose("Cells are separated by", "Commas")
    expect(bench.box.get_by_role("alert")).to_contain_text("only one column")
    expect(bench.box.locator("figure")).to_have_count(0)
    bench.choose("Cells are separated by", "Tabs")
    assert list(bench.numbers.values())[:2] == [2.2, 0.6]


def test_descent_can_be_set_stopped_and_mended(bench):
    bench.after(lambda: bench.tab.evaluate(DROP, ["fish.csv", (FOLDER / "slow-descent.csv").read_text()]))
    bench.choose("Column to predict", "grams")
    expect(bench.cautions).to_contain_text(["move together, which makes the loss"])
    bench.set("Learning rate", "3")
    expect(bench.cautions).to_contain_text(["The rate is too large"])
    bench.press("Use a safe rate")

    bench.box.get_by_label("Epochs").fill("1000000")
    bench.tab.keyboard.press("Tab")
    expect(bench.box.get_by_role("status")).to_contain_text("Descending")
    expect(bench.box.get_by_role("progressbar")).to_be_visible()
    bench.box.get_by_role("button", name="Stop").click()
    expect(bench.box.get_by_role("alert")).to_contain_text("Stopped")
    expect(bench.box.get_by_label("Test scores")).to_have_count(0)
    bench.set("Epochs", "2000")
    bench.after(bench.box.get_by_role("button", name="epochs").click)
    expect(bench.box.get_by_text("has not settled")).to_have_count(0)
    bench.set("Epochs", "2000")


def test_a_change_made_while_it_works_is_the_one_that_shows(bench):
    bench.pick(homes(3000).to_csv(index=False).encode())
    menu = bench.box.get_by_label("Column to predict")
    bench.after(lambda: [menu.select_option(label=target) for target in ("price", "year", "share")])
    expect(menu).to_have_value("share")
    assert "price" in bench.numbers
    assert "share" not in bench.numbers


def test_no_slip_loses_the_work(bench):
    bench.choose("One of our files", "Boston: house values")
    bench.press("Untick all")
    bench.after(bench.box.get_by_label("Use lstat as an input").check)
    bench.choose("Column to predict", "crim")
    assert list(before := bench.numbers)[:3] == ["intercept", "lstat", "RSS"]

    bench.unfold("Rows: all")
    bench.box.get_by_label("A line of the file").fill("9999")
    bench.press("Leave it out")
    expect(bench.box.get_by_role("alert")).to_contain_text("no row of data on line 9999")
    expect(bench.box.get_by_label("Use lstat as an input")).to_be_checked()
    bench.press("Undo my last choice")
    bench.pick(b"PK\3\4", "marks.xlsx")
    bench.press("Go back to Boston.csv")
    with bench.tab.expect_popup() as lesson:
        bench.tab.get_by_role("article").get_by_role("link", name="How a file is read").click()
    lesson.value.close()
    assert bench.numbers == before


def test_a_file_that_cannot_be_used_is_refused_with_its_name_or_cause(bench):
    picker = bench.box.get_by_label("Choose a CSV file")
    picker.set_input_files({"name": "big.csv", "mimeType": "text/csv", "buffer": bytes(10_000_001)})
    expect(bench.box.get_by_role("alert")).to_contain_text("big.csv is over 10 MB")
    bench.pick(b"PK\3\4", "marks.xlsx")
    expect(bench.box.get_by_role("alert")).to_contain_text("save the sheet as CSV")
    expect(bench.box.locator("figure")).to_have_count(0)


def test_python_starts_to_arrive_as_a_file_is_being_picked_and_a_failed_download_can_be_tried_again(url, tab):
    tab.goto(url + "lab/", wait_until="networkidle")
    bench = Workbench(tab)
    tab.context.route("**/python/python.*", lambda route: route.fulfill(status=503))
    with tab.expect_request("**/python/python.*"), tab.expect_file_chooser():
        tab.get_by_label("Choose a CSV file").click()
    bench.pick(b"x,y\n1,2\n2,5\n4,6")
    expect(bench.box.get_by_role("alert")).to_contain_text("could not be downloaded")
    tab.context.unroute("**/python/python.*")
    bench.press("Try again")
    expect(bench.box.get_by_text("3 rows and 2 columns")).to_be_visible()


def test_every_lesson_that_a_caution_links_to_is_there(site):
    for title, address in LESSONS.values():
        page, _, anchor = address.partition("#")
        html = (site / page / "index.html").read_text("utf-8")
        assert title in html
        assert not anchor or f'id="{anchor}"' in html
