"""Tables scroll by themselves, not the page; a checklist's rows get a box to tick."""

import re

CHECKLIST = re.compile(r'<div class="checklist".*?</table>', re.DOTALL)
ROW = re.compile(r"<tr>\s*<td>(?P<key>[\d.]+) (?P<title>.*?)</td>", re.DOTALL)
TICKED_ROW = (
    r'<tr><td><label><input type="checkbox" name="\g<key>" '
    r'autocomplete="off"><span>\g<key> \g<title></span></label></td>'
)


def with_tables(html: str) -> str:
    html = CHECKLIST.sub(lambda checklist: ROW.sub(TICKED_ROW, checklist[0]), html)
    html = re.sub(r"<th( [^>]*)?></th>", "<td></td>", html)  # a corner cell with no text is not a heading
    return html.replace("<table>", '<div class="table" tabindex="0"><table class="data">').replace(
        "</table>", "</table></div>"
    )
