"""What Run costs, beside stock Pyodide: self-hosted, in a worker, and with numpy's own wheel."""

import json
import shutil
from contextlib import chdir
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmark.bench import PROJECT, Bench, Table, table, times
from benchmark.buttons import press, until
from benchmark.phone import phone, settled, slowly_hosted
from benchmark.server import Host
from coursekit.execute import deno
from coursekit.ship.chromium import chromium
from coursekit.ship.runtime import numpy_wheel
from coursekit.source.python import mentions

PROGRAMS = {"by_hand.py": "snippets/", "least_squares.py": "guide/least-squares/", "lab_script.py": "lab/program/"}
EDITING_SECONDS = 20
STOCK_PAGE = """<!doctype html><title>Stock</title><button data-action="run">Run</button><p class="run-status"></p>
<script>document.querySelector("button").onclick = () => {
  const worker = new Worker("worker.js", {type: "module"});
  worker.onmessage = ({data}) => document.querySelector("p").textContent = data;
  worker.postMessage(%s);
};</script>"""
STOCK_WORKER = """import {loadPyodide} from "./pyodide.mjs";
onmessage = async ({data: {code, wheels, files}}) => {
  const python = await loadPyodide({packages: wheels.map((name) => new URL(name, location).href)});
  for (const name of files) python.FS.writeFile(name, await (await fetch(name)).text());
  try { python.runPython(code); postMessage("Finished."); } catch (error) { postMessage(String(error)); }
};"""


def stock_site(bench: Bench) -> Path:
    folder = Path(shutil.copytree(deno.package_folder("pyodide"), bench.scratch / "pyodide"))
    shutil.copytree(PROJECT.data, folder, dirs_exist_ok=True)
    (folder / "worker.js").write_text(STOCK_WORKER)
    with chdir(folder):
        wheel = numpy_wheel().filename
    for name in PROGRAMS:
        code = (PROJECT.snippets / name).read_text("utf-8")
        files = [path.name for path in PROJECT.data.glob("*.csv") if path.name in code]
        task = {"code": code, "wheels": [wheel] if "numpy" in mentions(code).libraries else [], "files": files}
        (folder / f"{name}.html").write_text(STOCK_PAGE % json.dumps(task), "utf-8")
    return folder


def seconds_to_run(page: Page) -> float:
    ended = ".run-status:not(:empty):not(.listing:has([data-action=stop]:enabled) *)"
    taken = until(page, press("[data-action=run]"), ended)
    assert (status := page.locator(".run-status").first.inner_text()) == "Finished.", status
    return taken / 1000


def visit_and_run(page: Page, host: Host, address: str, editing_seconds: int = 0) -> tuple[float, float]:
    """Seconds from the press of Run, and megabytes sent from then on."""
    page.goto(host.url + address)
    settled(page)
    if editing_seconds:
        page.locator("[data-action=edit]").first.click()
        page.wait_for_timeout(editing_seconds * 1000)
    host.sent.clear()
    return seconds_to_run(page), host.kilobytes() / 1000


def rows_for(name: str, browser: Browser, ours: Host, stock: Host) -> tuple[list[str], list[str]]:
    with phone(browser) as page:
        stock_seconds, stock_size = visit_and_run(page, stock, f"{name}.html")
    with phone(browser) as page:
        seconds, size = visit_and_run(page, ours, PROGRAMS[name])
        again = seconds_to_run(page)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")  # as it would have expired
        later, later_size = visit_and_run(page, ours, PROGRAMS[name])
    with phone(browser) as page:
        edited, _ = visit_and_run(page, ours, PROGRAMS[name], EDITING_SECONDS)
    sizes = [f"{size:.2f}", f"{stock_size:.2f}", times(stock_size / size)]
    waits = [f"{seconds:.1f}", f"{stock_seconds:.1f}", times(stock_seconds / seconds)]
    return [name, *sizes, *waits], [name, *(f"{figure:.2f}" for figure in (edited, again, later, later_size))]


def running(bench: Bench) -> list[Table]:
    """Once each, since the download decides the time and it is long."""
    with slowly_hosted(bench.site) as ours, slowly_hosted(stock_site(bench)) as stock, chromium() as browser:
        first, other = zip(*(rows_for(name, browser, ours, stock) for name in PROGRAMS), strict=True)
    beside = ["Ours, MB", "Stock, MB", "Fewer", "Ours, s", "Stock, s", "Faster"]
    alone = [f"After {EDITING_SECONDS} s of editing, s", "A second time, s", "On a later day, s", "On a later day, MB"]
    return [
        table("A first Run, on the slow phone", ["Program", *beside], list(first)),
        table("Other Runs", ["Program", *alone], list(other)),
    ]
