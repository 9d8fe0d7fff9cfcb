/** Brings what students type and what pages print to the same words: R², R2, R^2 and "r squared" are all r2. */

const GREEK: Record<string, string> = {
  β: "beta",
  η: "eta",
  ε: "epsilon",
  σ: "sigma",
  λ: "lambda",
  "∑": "sum",
  "∇": "gradient",
  "∂": "partial",
};
const STOP = new Set("a an and are do does how i in is it my of on the to what why with".split(" "));

export function words(text: string): string[] {
  const plain = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "")
    .replace(/[βηεσλ∑∇∂]/g, (letter) => ` ${GREEK[letter]} `)
    .replace(/\br[\s^*_{-]*(?:2|squared?|sq)\b/g, "r2")
    .replace(/\b(?:eqn?|equations?)\b\.?[\s(]*(\d+)/g, "equation$1")
    .replace(/\bone[\s_-]?hot/g, "onehot ")
    .replace(/\b(beta|b)_?(\d)\b/g, "beta $2");
  return plain.match(/\d+(?:\.\d+)+|[\p{L}\d]+/gu) ?? [];
}

/** One form for singular and plural, and for -ise and -ize. */
export function stem(word: string): string | null {
  if (STOP.has(word)) return null;
  return word.replace(/iz(e|ing|ation)/, "is$1").replace(/(?<=..)ies$/, "y").replace(/(?<=..[^siu])s$/, "");
}
