/** The index, as pages/search.py writes it. */
import type { Spellings } from "./terms.ts";

interface Saved {
  anchor: string;
  heading?: string;
  text?: string;
  keywords?: string[];
  calls?: string; // the functions that its code calls
  errors?: string[]; // that its programs print, or its sentences quote
  isTerm?: boolean; // a row of the glossary
}

export interface Index {
  pages: { address: string; weight: number; sections: Saved[] }[];
  spellings: Spellings;
}

export interface Section extends Required<Omit<Saved, "anchor">> {
  id: number;
  page: string;
  address: string;
  title: string; // of the page
  weight: number;
  isTop: boolean;
}

export function sectionsIn({ pages }: Index): Section[] {
  const blank = { heading: "", text: "", keywords: [], calls: "", errors: [], isTerm: false };
  return pages.flatMap(({ address, weight, sections }) =>
    sections.map((saved, n) => ({
      ...blank,
      ...saved,
      page: address,
      address: n ? `${address}#${saved.anchor}` : address,
      title: sections[0].heading ?? "",
      weight,
      isTop: n === 0,
    }))
  ).map((section, id) => ({ ...section, id }));
}
