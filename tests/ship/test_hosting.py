import re
from urllib.parse import urljoin, urlsplit

import yaml
from accessibility import violations
from conftest import REPO_URL, ROOT, SITE_URL, page_addresses
from playwright.sync_api import expect


def test_every_page_has_an_edit_link_a_canonical_link_and_a_sitemap_entry(site):
    sitemap = (site / "sitemap.xml").read_text()
    for page in page_addresses():
        html = (site / page / "index.html").read_text("utf-8")
        source = re.search(rf'rel="edit" href="{REPO_URL}/edit/main/(.*?)"', html)[1]
        assert (ROOT / source).is_file()
        assert source.endswith(".py") == page.startswith("notebooks/")
        assert f'<link rel="canonical" href="{SITE_URL}{page}">' in html
        assert f"<loc>{SITE_URL}{page}</loc>" in sitemap


def test_every_link_in_the_built_site_stays_under_its_path_and_leads_to_a_file(site):
    for page in [*page_addresses(), "404.html"]:
        html = (site / page / "index.html" if page != "404.html" else site / page).read_text("utf-8")
        for link in re.findall(r'<(?:a|img|script|link)\b[^>]* (?:href|src)="([^"]*)"', html):
            if (target := urlsplit(urljoin(f"/course/{page}", link))).scheme == "":
                assert (site / target.path.removeprefix("/course/")).exists(), (page, link)


def test_the_404_page_works_at_any_depth(url, tab):
    assert tab.goto(url + "no/such/page/").status == 404
    assert violations(tab) == []
    tab.get_by_role("button", name="Search").click()
    tab.keyboard.type("ridge")
    tab.locator(".search li a").first.click()
    expect(tab).to_have_url(url + "beyond/ridge/")


def test_the_notices_cover_what_the_site_serves(site):
    notices = (site / "third-party-licences.txt").read_text("utf-8")
    served = (
        "Pyodide CPython numpy MathJax Material DejaVu minisearch fraction.js jsep d3-scale d3-array @codemirror/view"
    )
    assert [name for name in served.split() if name not in notices] == []
    assert "Redistribution" in (site / "assets/python/numpy-licences.txt").read_text("utf-8")
    assert "Redistribution" in (site / "data/LICENCE.txt").read_text("utf-8")


def test_only_a_push_to_main_gets_write_permissions():
    workflow = yaml.safe_load((ROOT / ".github/workflows/site.yml").read_text())
    assert set(workflow[True]) == {"pull_request", "push"}  # YAML reads the key `on` as true
    assert workflow["permissions"] == {"contents": "read"}
    for job in workflow["jobs"].values():
        assert "write" not in job.get("permissions", {}).values() or "github.event_name == 'push'" in job["if"]
