/** Matches a pasted error with those that the site's programs print, or its sentences quote. */
import type { Section } from "./sections.ts";

const NAME = /\w*(?:Error|Warning|Exception)\b(?=:)/g;
const ENOUGH = 0.6; // the share of its fixed words that must agree
const FEWEST_UNNAMED = 4; // words

/** Tells whether a name is part of another error's message, as in "PatsyError: Error evaluating factor: NameError: …". */
function isQuoted(text: string, name: RegExpExecArray): boolean {
  return /[a-z]: $/.test(text.slice(0, name.index));
}

/** From a whole traceback, the last error. Nothing, if the text names none. */
export function errorIn(text: string): string {
  const names = [...text.matchAll(NAME)];
  const last = names.filter((name, n) => n === 0 || !isQuoted(text, name)).at(-1);
  return last && /\w/.test(text.slice(last.index + last[0].length)) ? text.slice(last.index) : "";
}

const wordsOf = (text: string) => new Set<string>(text.toLowerCase().match(/[a-z_]+|\?/g));
/** Names, paths and sizes differ from one program to the next. */
const fixedWordsOf = (message: string) => wordsOf(message.replace(/(^|\W)(?:'[^']*'|"[^"]*")/g, "$1"));

function shareIn(some: Set<string>, others: Set<string>): number {
  return [...some].filter((word) => others.has(word)).length / (some.size || 1);
}

/** A long message may be cut short on either side, so each is looked for in the other, unless it is very short. */
function agreement(a: Set<string>, b: Set<string>): number {
  if (!a.size || !b.size) return Number(a.size === b.size);
  const [ofA, ofB] = [shareIn(a, b), shareIn(b, a)];
  return Math.max(Math.min(ofA, ofB), a.size > 2 ? ofA : 0, b.size > 2 ? ofB : 0);
}

function likeness(pasted: string, printed: string): number {
  const [[ownName, own], [name, message]] = [pasted, printed].map((text) => text.split(/:(.*)/s));
  const fixed = agreement(fixedWordsOf(own), fixedWordsOf(message));
  if (!name.endsWith(ownName) || fixed < ENOUGH) return 0;
  const [a, b] = [wordsOf(own), wordsOf(message)];
  return fixed + shareIn(a, b) + shareIn(b, a);
}

type Found = { section: Section; error: string }[];

/** The best first, each with the error that it prints. */
export function sectionsAbout(pasted: string, sections: Section[]): Found {
  return sections
    .flatMap((section) => section.errors.map((error) => ({ section, error, score: likeness(pasted, error) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .filter(({ section }, n, all) => all.findIndex((other) => other.section === section) === n);
}

/** For a message that was pasted without its error's name. */
export function sectionsQuoting(text: string, sections: Section[]): Found {
  const words = fixedWordsOf(text);
  if (words.size < FEWEST_UNNAMED) return [];
  return sectionsAbout(`:${text}`, sections).filter(({ error }) => shareIn(words, fixedWordsOf(error)) === 1);
}
