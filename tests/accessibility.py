from functools import cache

from coursekit.execute import deno


@cache
def axe_source():
    return (deno.package_folder("axe-core") / "axe.min.js").read_text("utf-8")


def violations(tab):
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(axe_source())
    found = tab.evaluate("axe.run({resultTypes: ['violations'], selectors: false}).then((all) => all.violations)")
    return [(rule["id"], node["html"][:150], node["failureSummary"]) for rule in found for node in rule["nodes"][:3]]


def scrolls_sideways(tab):
    return tab.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
