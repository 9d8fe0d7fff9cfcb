"""Finds Chromium for the PDF, the tests and the benchmark. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from coursekit.source.faults import StopError

try:
    from playwright.sync_api import Browser, Error, sync_playwright
except ModuleNotFoundError:
    raise StopError("The PDF needs Playwright. Install this package with its pdf extra.") from None

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def system_chromium() -> str | None:
    """The headless shell opens a page with half the work."""
    return os.environ.get("GUIDE_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=system_chromium(), args=[*OFFLINE, *flags])
        except Error as error:
            cause = error.message.partition("\n")[0]
            raise StopError(f"Chromium did not start. Install it, or name it in GUIDE_CHROMIUM. {cause}") from None
        with browser:
            yield browser


def install() -> None:
    if system_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    # Ubuntu's package of this name is only a pointer to a snap.
    is_debian = Path("/etc/debian_version").exists() and "Ubuntu" not in Path("/etc/os-release").read_text()
    if is_debian and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(
            ["apt-get", "install", "-qq", "--yes", "chromium-headless-shell", "fonts-liberation"], check=True
        )
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
