"""Times the workbench, from the moment that a file is picked."""

import time
from collections.abc import Callable
from statistics import median

from playwright.sync_api import Page

from benchmark.bench import Bench, Table, table
from benchmark.phone import phone, settled, slowly_hosted
from benchmark.tables import numbers, saved, untidy, wide
from coursekit.ship.chromium import chromium

FILES = {
    "5,000 rows by 10 inputs": lambda: numbers(5000).round(4),
    "25,000 rows by 10 inputs": lambda: numbers(25_000).round(4),
    "120,000 rows by 10 inputs": lambda: numbers(120_000).round(4),
    "950,000 rows by 1 input": lambda: numbers(950_000, 1).round(2).abs(),
    "120,000 rows of money, units, gaps and labels": lambda: untidy(120_000),
    "3,000 rows by 80 inputs, half of them labels": lambda: wide(3000),
    "33,000 rows by 80 inputs, half of them labels": lambda: wide(33_000),
}


def seconds_until_idle(page: Page, action: Callable[[], object]) -> float:
    page.evaluate("document.querySelector('.doing').replaceChildren()")
    began = time.perf_counter()
    action()
    page.wait_for_function("document.querySelector('.doing:not(.busy):not(:empty)')")
    return time.perf_counter() - began


def times_for(page: Page, content: bytes) -> tuple[float, float, float]:
    """Give the seconds to show the reading, to show every result, and to show them again with another seed."""
    file = {"name": "data.csv", "mimeType": "text/csv", "buffer": content}
    page.set_input_files("[name=file]", file)  # type: ignore[arg-type]
    page.wait_for_selector(".doing.busy", state="attached")
    began = time.perf_counter()
    page.wait_for_function("document.querySelector('.doing:not(.busy)')")
    reading = time.perf_counter() - began
    fitting = seconds_until_idle(page, lambda: page.select_option("[data-key=target]", "y"))
    assert page.locator(".workbench figure").count() == 4, page.inner_text(".workbench")
    new_seed = "seed => { seed.value++; seed.dispatchEvent(new Event('change', {bubbles: true})); }"
    return reading, reading + fitting, seconds_until_idle(page, lambda: page.locator("[name=seed]").evaluate(new_seed))


def workbench(bench: Bench) -> list[Table]:
    rows = []
    with slowly_hosted(bench.site) as host, chromium() as browser, phone(browser) as page:
        page.goto(host.url + "lab/")
        settled(page)
        first = seconds_until_idle(page, lambda: page.select_option("[name=ours]", "Carseats.csv"))
        for name, make in FILES.items():
            content = saved(make(), bench.scratch).read_bytes()  # type: ignore[no-untyped-call]
            # Each run has other blank lines at its end, so that nothing is remembered from the last.
            runs = [times_for(page, content + b"\n" * run) for run in range(bench.runs)]
            rows.append([name, f"{len(content) / 1e6:.1f}", *(f"{median(one):.1f}" for one in zip(*runs, strict=True))])
    columns = ["File", "MB", "Until it is read, s", "Until every result, s", "A new seed, s"]
    return [
        table("The workbench, once Python is in", columns, rows),
        table("The workbench's first use, on the slow phone", ["File", "Seconds"], [["Carseats.csv", f"{first:.1f}"]]),
    ]
