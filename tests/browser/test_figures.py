import re

import pytest
from accessibility import violations
from playwright.sync_api import expect

FIGURES = {
    "residual-squares": "least-squares",
    "descent-valley": "gradient-descent",
    "movable-points": "judging-the-fit",
    "wobble": "judging-the-fit",
    "fanning-lines": "interactions",
    "residual-dial": "residual-plots",
}


class Figure:
    def __init__(self, tab, url, name):
        tab.goto(f"{url}guide/{FIGURES[name]}/")
        self.tab, self.box = tab, tab.locator(f".ready[data-figure={name}]")
        self.readout = self.box.locator(".readout")
        self.box.scroll_into_view_if_needed()

    def press(self, name):
        self.box.get_by_role("button", name=name).click()

    def slide(self, label, value):
        (slider := self.box.get_by_role("slider", name=label)).press("Home")
        while slider.get_attribute("aria-valuetext") != value:
            slider.press("ArrowRight")


def by_mouse(tab, start, end):
    tab.mouse.move(*start)
    tab.mouse.down()
    tab.mouse.move(*end, steps=3)
    tab.mouse.up()


def by_touch(tab, start, end):
    devtools = tab.context.new_cdp_session(tab)
    middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    for kind, points in (("touchStart", [start]), ("touchMove", [middle]), ("touchMove", [end]), ("touchEnd", [])):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("how", ["mouse", "touch", "keyboard"])
def test_a_figure_moves_and_states_its_values_without_moving_the_page(url, new_tab, name, how):
    tab = new_tab(has_touch=how == "touch", color_scheme="dark" if how == "touch" else "light")
    figure = Figure(tab, url, name)
    control = figure.box.locator(".handle, [type=range]").first
    control.evaluate("control => control.scrollIntoView({block: 'center'})")
    said, drawn, place = (
        figure.readout.inner_text(),
        figure.box.locator(".stage").inner_html(),
        figure.box.bounding_box(),
    )
    box = control.bounding_box()
    start = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if how == "keyboard":
        control.press("ArrowUp")
    else:
        end = start[0] + 45, start[1] - (25 if control.get_attribute("role") else 0)
        {"mouse": by_mouse, "touch": by_touch}[how](tab, start, end)
    expect(figure.readout).not_to_have_text(said, use_inner_text=True)
    assert re.search(r"\d", figure.readout.inner_text())
    assert figure.box.locator(".stage").inner_html() != drawn
    assert figure.box.bounding_box() == place


@pytest.mark.parametrize("name", FIGURES)
def test_print_shows_the_static_figure(url, tab, name):
    figure = Figure(tab, url, name)
    expect(figure.box.locator("img")).to_be_hidden()
    tab.emulate_media(media="print")
    expect(figure.box.locator("img")).to_be_visible()
    expect(figure.box.locator(".stage > svg")).to_be_hidden()
    expect(figure.readout).to_be_hidden()


def test_the_best_line_is_revealed(url, tab):
    figure = Figure(tab, url, "residual-squares")
    expect(figure.readout).to_contain_text("RSS 9.00")
    figure.press("Show the best line")
    expect(figure.readout).to_contain_text("ŷ = 2.20 + 0.60x has RSS 2.40")


def test_descent_crawls_lands_bounces_and_diverges(url, new_tab):
    figure = Figure(new_tab(reduced_motion="reduce"), url, "descent-valley")
    height = figure.box.bounding_box()["height"]
    for scaled, rate, said in [
        (False, "0.001", "crawls"),
        (False, "0.018", "diverges"),
        (True, "0.2", "bounces"),
        (True, "0.1", "landed"),
    ]:
        figure.box.get_by_label("Scale x").set_checked(scaled)
        figure.slide("Rate", rate)
        expect(figure.readout).to_contain_text(said)
        assert figure.box.bounding_box()["height"] == height
    figure.press("Reset")
    figure.press("Step")
    expect(figure.readout).to_contain_text("Step 1: β = (4.00, 0.85), RSS 2.40")
    figure.press("Ten random starts")
    assert "Step 60" in figure.readout.inner_text()  # at once, as motion is reduced
    expect(figure.readout).to_contain_text("All have landed together")
    assert violations(figure.tab) == []


def test_play_animates_and_pauses(url, tab):
    figure = Figure(tab, url, "descent-valley")
    figure.press("Play")
    expect(figure.readout).to_contain_text(re.compile(r"Step [1-9]:"))
    figure.press("Pause")
    paused = figure.readout.inner_text()
    tab.wait_for_timeout(300)
    assert figure.readout.inner_text() == paused


def test_points_in_a_column_have_no_line(url, tab):
    figure = Figure(tab, url, "movable-points")
    expect(figure.readout).to_contain_text("R² = 0.60, RSE = 0.89")
    for handle in figure.box.locator(".handle").all():
        for _ in range(10):
            handle.press("Shift+ArrowLeft")
    expect(figure.readout).to_contain_text("no slope can be fitted")


def test_radio_changes_tvs_slope(url, tab):
    figure = Figure(tab, url, "fanning-lines")
    figure.slide("Radio", "50")
    expect(figure.readout).to_contain_text(f"{0.0191010738 + 50 * 0.0010864947:.3f}")
