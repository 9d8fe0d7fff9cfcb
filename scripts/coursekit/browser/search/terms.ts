/** Brings what students type and what pages print to the same words. */

export type Spellings = [pattern: string, replacement: string][];

const STOP = new Set("a an and are do does how i in is it my of on the to what why with".split(" "));

/** Gives the function that splits a text, once the course's own spellings are applied. */
export function splitter(spellings: Spellings): (text: string) => string[] {
  const rules = spellings.map(([pattern, replacement]) => [new RegExp(pattern, "g"), replacement] as const);
  return (text) => {
    let plain = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
    for (const [pattern, replacement] of rules) plain = plain.replace(pattern, replacement);
    return plain.match(/\d+(?:\.\d+)+|[\p{L}\d]+/gu) ?? [];
  };
}

/** One form for singular and plural, and for -ise and -ize. */
export function stem(word: string): string | null {
  if (STOP.has(word)) return null;
  return word.replace(/iz(e|ing|ation)/, "is$1").replace(/(?<=..)ies$/, "y").replace(/(?<=..[^siu])s$/, "");
}
