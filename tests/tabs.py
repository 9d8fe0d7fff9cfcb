from contextlib import contextmanager

PHONE = {"width": 360, "height": 740}
# A test's page lives too short a time to repay the optimising compilers. The benchmark and the other engines keep them.
SHORT_LIVED = [
    "--js-flags=--no-opt --no-maglev --liftoff-only --no-flush-bytecode --min-semi-space-size=16",
    "--disable-gpu",
    "--disable-software-rasterizer",
]


@contextmanager
def tab_opener(browser):
    """Gives a function that opens a phone-sized tab. Any uncaught script error fails the test."""
    contexts, errors = [], []

    def open_tab(keeps_offline=False, **options):
        defaults = {"viewport": PHONE, "permissions": ["clipboard-read", "clipboard-write"]}
        contexts.append(browser.new_context(**defaults | options))
        contexts[-1].on("weberror", lambda error: errors.append(str(error.error)))
        if not keeps_offline:  # or a test could not see or stop a page's requests
            contexts[-1].add_init_script("delete Navigator.prototype.serviceWorker")
        return contexts[-1].new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert errors == []
