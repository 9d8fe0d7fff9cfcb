"""The pages' Markdown: GitHub's, with tabs, admonitions and attributes added. It becomes HTML that keeps its lines."""

from collections.abc import Callable, Iterator
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt, rules_inline
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

DEEPEST = 60  # the parser drops whatever is nested further
ROW_MARK = "coursekit-row "  # a comment that says on which row of the Markdown the next thing starts
OPTIONS = {"typographer": True, "tasklists": True, "alerts": True, "strikethrough_single_tilde": True}
InlineRule = Callable[[StateInline, bool], bool]


def keeping_source(rule: InlineRule) -> InlineRule:
    """Notes on a link, image or code span how it was written, which the parser forgets."""

    def noting(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        if token := next((token for token in state.tokens[count:] if token.type != "text"), None):
            token.meta["written"] = state.src[start : state.pos]
            if token.type == "link_open":
                token.meta["label"] = state.src[start + 1 : state.md.helpers.parseLinkLabel(state, start)]
        return True

    return noting


def is_tab(words: str, markup: str) -> bool:
    return words.partition("|")[0].strip() == "tab" and "|" in words


@cache
def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {**OPTIONS, "maxNesting": DEEPEST})
    markdown.enable(["table", "strikethrough", "smartquotes"])
    markdown.disable("text_join")  # so that an escaped \$ can still be told from a bare one
    markdown.use(gfm_autolink_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    strict = {"allow_labels": False, "allow_space": False, "allow_digits": False, "allow_blank_lines": False}
    markdown.use(dollarmath_plugin, double_inline=True, **strict)
    markdown.use(admon_plugin).use(attrs_plugin, after=("image", "link_close"))
    markdown.use(container_plugin, "tab", marker="/", validate=is_tab)
    markdown.inline.ruler.at("link", keeping_source(rules_inline.link))
    markdown.inline.ruler.at("image", keeping_source(rules_inline.image))
    markdown.inline.ruler.at("backticks", keeping_source(rules_inline.backtick))
    return markdown


def place(inline: Token, row: int) -> None:
    """The parser gives rows to blocks alone. This gives one to everything inside."""
    for token in inline.children or []:
        token.map = [row, row + 1]
        place(token, row)
        if token.type in ("softbreak", "hardbreak"):
            row += 1
        elif token.type not in ("link_open", "text_special"):
            row += token.meta.get("written", token.content).count("\n")


def tokenise(markdown: str, env: dict[str, Any]) -> list[Token]:
    tokens, row = parser().parse(markdown.removesuffix("\n") + "\n", env), 0
    for token in tokens:
        row = token.map[0] if token.map else row
        place(token, row)
    return tokens


def is_math_fence(token: Token) -> bool:
    return token.type == "fence" and token.info.strip() == "math"


def formula(tex: str, display: bool) -> str:
    """An empty place, which pages/formulas.py fills."""
    return f'<mjx-container{" display" if display else ""} data-tex="{escape(tex)}"></mjx-container>'


def row_mark(row: int) -> str:
    return f"<!--{ROW_MARK}{row}-->"


def image(token: Token, env: dict[str, Any]) -> str:
    """Its alt text follows as an element, because that may hold formulas."""
    return f"<img{RendererHTML.renderAttrs(token)}><alt-text>{''.join(written(token.children or [], env))}</alt-text>"


def our_html(token: Token, env: dict[str, Any]) -> str | None:
    """For the tokens that are not written in the parser's own way."""
    start, end = token.map or (0, 0)
    match token.type:
        case "inline":
            return "".join(written(token.children or [], env))
        case "text_special":
            return escape(token.content)
        case "image":
            return image(token, env)
        case "math_inline" | "math_inline_double":  # GitHub also takes $`x`$
            return formula(token.content.strip("`"), display=False)
        case "math_block":
            return f"<p>{formula(token.content, display=True)}</p>\n"
        case "fence" if is_math_fence(token):
            return f"<p>{row_mark(start + 1)}{formula(token.content, display=True)}</p>\n"
        case "fence":
            info = escape(token.info.strip())
            return f'<pre data-info="{info}" data-end="{end}"><code>{escape(token.content)}</code></pre>\n'
        case "code_block":
            return f'<pre data-info=""><code>{escape(token.content)}</code></pre>\n'
        case "container_tab_open":
            title = parser().parseInline(token.info.partition("|")[2].strip(), env)
            return f'<div class="tabbed-block"><label>{our_html(title[0], env)}</label>\n'
        case "footnote_ref":
            return f'<sup data-footnote="{escape(token.meta["label"])}"></sup>'
        case "footnote_reference_open":
            return f'<aside data-footnote="{escape(token.meta["label"])}">'
        case "footnote_reference_close":
            return "</aside>\n"
    return None


def written(tokens: list[Token], env: dict[str, Any]) -> Iterator[str]:
    renderer, options, row = parser().renderer, parser().options, None
    assert isinstance(renderer, RendererHTML)
    for index, token in enumerate(tokens):
        if token.map and (token.block or token.map[0] != row):
            row = token.map[0]
            yield row_mark(row)
        if (html := our_html(token, env)) is not None:
            yield html
        else:
            yield renderer.rules.get(token.type, renderer.renderToken)(tokens, index, options, env)
