"""How soon a page can be read: on a first visit, and on going on to the next."""

import sys
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Browser

from benchmark.bench import Bench, Table, table, times
from benchmark.phone import first_visit, phone, settled
from benchmark.server import served
from benchmark.stock import reading_site
from coursekit.ship.chromium import chromium


def addresses(bench: Bench) -> list[str]:
    pages = [path.relative_to(bench.site).as_posix() for path in bench.site.rglob("index.html")]
    return sorted(page.removesuffix("index.html") for page in pages if page.startswith(bench.pages))


def first_visits(bench: Bench) -> list[Table]:
    sites = [bench.site, reading_site(bench, "katex"), reading_site(bench, "mathjax")]
    rows, ratios, shift = [], {}, 0.0
    with ExitStack() as stack:
        urls, browser = [stack.enter_context(served(site)) for site in sites], stack.enter_context(chromium())
        for url in urls:  # the browser's own first start is no page's fault
            first_visit(browser, url)
        for page in addresses(bench):
            rounds = [[first_visit(browser, url + page) for url in urls] for _ in range(bench.runs)]
            ours, katex, mathjax = (median(visit.readable for visit in visits) for visits in zip(*rounds, strict=True))
            ratios[page] = katex / ours, mathjax / ours
            shift = max(shift, *(visits[0].shift for visits in rounds))
            rows.append([page or "home", round(ours), round(katex), *map(times, ratios[page])])
            print(*rows[-1], file=sys.stderr)
    has_maths = {page: "<mjx-container" in (bench.site / page / "index.html").read_text("utf-8") for page in ratios}
    groups = {
        "Guide pages": [pair for page, pair in ratios.items() if page.startswith("guide/")],
        "All pages with formulas": [pair for page, pair in ratios.items() if has_maths[page]],
        "Pages with none": [pair for page, pair in ratios.items() if not has_maths[page]],
    }
    summary = [
        [f"{name}, {label}", *(times(pick(column)) for column in zip(*group, strict=True))]
        for name, group in groups.items()
        for label, pick in (("worst", min), ("median", median))
        if group
    ]
    title = f"First visit: how much sooner than stock (largest layout shift {shift:.3g}, median of {bench.runs} runs)"
    return [
        table(title, ["Pages", "KaTeX", "MathJax"], summary),
        table("First visit, page by page", ["Page", "Ours, ms", "KaTeX, ms", "vs KaTeX", "vs MathJax"], rows),
    ]


def going_on(browser: Browser, url: str, link: str) -> float:
    with phone(browser) as page:
        page.goto(url)
        settled(page)
        page.locator(link).scroll_into_view_if_needed()
        page.wait_for_timeout(1000)  # reading the last lines
        with page.expect_navigation():
            page.locator(link).click()
        return settled(page).readable


def next_pages(bench: Bench) -> list[Table]:
    starts = [page for page in addresses(bench) if page.startswith("guide/") and "residual-plots" not in page]
    with served(bench.site) as ours, served(reading_site(bench, "katex")) as stock, chromium() as browser:
        pairs = []
        for page in starts:
            links = [(ours + page, ".onward [rel=next]"), (stock + page, ".md-footer__link--next")]
            rounds = [[going_on(browser, *link) for link in links] for _ in range(bench.runs)]
            pairs.append([median(column) for column in zip(*rounds, strict=True)])
    pairs.sort(key=lambda pair: pair[1] / pair[0])
    chosen = {"Worst": pairs[0], "Median": pairs[len(pairs) // 2]}
    rows = [[name, round(a), round(b), times(b / a)] for name, (a, b) in chosen.items()]
    return [table("Going on to the next guide page", ["Page", "Ours, ms", "KaTeX, ms", "Sooner"], rows)]
