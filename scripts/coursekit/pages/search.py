"""The search index: each page's sections as plain text."""

import re

from coursekit.pages.code import text_of

HEADING = re.compile(r'<h[123] id="([^"]*)">(.*?)</h[123]>', re.DOTALL)
UNSEARCHED = re.compile(
    r'<(a|span|div) class="(?:headerlink|button|filename|toc)".*?</\1>|<(pre|button|noscript)\b.*?</\2>', re.DOTALL
)


def words(html: str) -> str:
    return " ".join(text_of(html).split())


def page_entry(address: str, html: str, keywords: str) -> dict[str, object]:
    _, *pieces = HEADING.split(UNSEARCHED.sub(" ", html))
    sections = [[anchor, words(title), words(body)] for anchor, title, body in zip(*[iter(pieces)] * 3, strict=True)]
    code = " ".join(text_of(block) for block in re.findall(r"<pre>.*?</pre>", html, re.DOTALL))
    calls = " ".join(dict.fromkeys(re.findall(r"\w{3,}(?=\()|\w+(?:Error|Warning).*", code)))
    return {"address": address, "keywords": keywords, "code": calls, "sections": sections}
