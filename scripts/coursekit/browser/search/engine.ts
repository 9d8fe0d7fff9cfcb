/** Ranks pages for a query. The index is written by pages/search.py. */
import MiniSearch from "minisearch";
import { type Spellings, splitter, stem } from "./terms.ts";

interface IndexedPage {
  address: string;
  weight: number;
  keywords: string;
  code: string;
  sections: [anchor: string, heading: string, text: string][];
}

export interface Index {
  pages: IndexedPage[];
  spellings: Spellings;
}

export interface Result {
  address: string;
  title: string;
  heading: string;
  excerpt: string;
}

export type Search = (query: string) => Result[];

const MOST_RESULTS = 8;
const EXCERPT = 130;

function excerpt(text: string, terms: string[], words: (text: string) => string[]): string {
  const sentences = text.split(/(?<=[.?:])\s+/);
  const first = Math.max(0, sentences.findIndex((s) => words(s).some((word) => terms.includes(stem(word) ?? ""))));
  const from = sentences.slice(first).join(" ");
  return from.length > EXCERPT ? `${from.slice(0, EXCERPT).replace(/\s\S*$/, "")}…` : from;
}

export function searchOver({ pages, spellings }: Index): Search {
  const words = splitter(spellings);
  const sections = pages.flatMap((page) =>
    page.sections.map(([anchor, heading, text], n) => ({
      page,
      anchor: n ? `#${anchor}` : "",
      heading: n ? heading : "",
      text,
      ...(n ? {} : { title: heading, keywords: page.keywords, code: page.code }),
    }))
  );
  const index = new MiniSearch({
    fields: ["title", "keywords", "heading", "text", "code"],
    tokenize: words,
    processTerm: stem,
    searchOptions: {
      boost: { title: 5, keywords: 6, heading: 3 },
      prefix: (term, n, terms) => term.length > 2 && n === terms.length - 1,
      fuzzy: (term) => term.length > 4 && !/\d/.test(term) && 0.2,
      weights: { prefix: 0.3, fuzzy: 0.15 },
      boostDocument: (id) => sections[id].page.weight,
    },
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));

  return (query) => {
    const strict = index.search(query, { combineWith: "AND" });
    const best = new Map<IndexedPage, Result>();
    for (const hit of strict.length ? strict : index.search(query)) {
      const { page, anchor, heading, text } = sections[hit.id];
      if (best.has(page) || best.size === MOST_RESULTS) continue;
      best.set(page, {
        address: page.address + anchor,
        title: page.sections[0][1],
        heading,
        excerpt: excerpt(text, hit.terms, words),
      });
    }
    return [...best.values()];
  };
}
