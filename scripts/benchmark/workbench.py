"""Times the workbench, from the moment that a file is picked."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import pandas as pd
from playwright.sync_api import Page

from benchmark.bench import Bench, Table, table
from benchmark.phone import phone, settled, slowly_hosted
from benchmark.tables import numbers, saved, untidy, wide
from coursekit.ship.chromium import chromium

FILES: dict[str, Callable[[], pd.DataFrame]] = {
    "5,000 rows by 10 inputs": lambda: numbers(5000).round(4),
    "25,000 rows by 10 inputs": lambda: numbers(25_000).round(4),
    "120,000 rows by 10 inputs": lambda: numbers(120_000).round(4),
    "950,000 rows by 1 input": lambda: numbers(950_000, 1).round(2).abs(),
    "115,000 rows of money, units, gaps and labels": lambda: untidy(115_000),
    "3,000 rows by 80 inputs, half of them labels": lambda: wide(3000),
    "32,000 rows by 80 inputs, half of them labels": lambda: wide(32_000),
}


def seconds_until_idle(page: Page, action: Callable[[], object]) -> float:
    page.evaluate("document.querySelector('.doing').replaceChildren()")
    began = time.perf_counter()
    action()
    page.wait_for_function("document.querySelector('.doing:not(.busy):not(:empty)')")
    return time.perf_counter() - began


def times_for(page: Page, path: Path) -> tuple[float, float, float]:
    """Give the seconds to show the reading, to show every result, and to show them again with another seed."""
    assert path.stat().st_size <= 10e6
    reading = seconds_until_idle(page, lambda: page.set_input_files("[name=file]", path))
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
            path, runs = saved(make(), bench.scratch), []
            for _ in range(bench.runs):
                path.write_bytes(path.read_bytes() + b"\n")  # so that nothing is remembered from the last run
                runs.append(times_for(page, path))
            medians = [f"{median(seconds):.1f}" for seconds in zip(*runs, strict=True)]
            rows.append([name, f"{path.stat().st_size / 1e6:.1f}", *medians])
    columns = ["File", "MB", "Until it is read, s", "Until every result, s", "A new seed, s"]
    return [
        table("The workbench, once Python is in", columns, rows),
        table("The workbench's first use, on the slow phone", ["File", "Seconds"], [["Carseats.csv", f"{first:.1f}"]]),
    ]
