"""Asks the search engine of a built site, without a browser."""

import json

from conftest import asset
from typescript import call_each


def search_over(site):
    """Give a function that answers a list of queries."""
    index = json.loads(asset(site, "data/search-index.js").read_text("utf-8").partition("]=")[2])

    def ask(queries):
        (found,) = call_each("search/engine.ts", "(index, all) => all.map(m.searchOver(index))", [[index, queries]])
        return found

    return ask


def missed(answers, wanted, within=1, kept=str):
    """`wanted` pairs each query with the addresses that would do."""
    tops = [[kept(one["address"]) for one in answer["results"][:within]] for answer in answers([q for q, _ in wanted])]
    return [(query, right, top) for (query, right), top in zip(wanted, tops, strict=True) if not set(right) & set(top)]
