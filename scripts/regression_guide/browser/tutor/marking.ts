/** Compares answers with the bank's values. */
import Fraction from "fraction.js";
import type { ChoiceField, NumberField, Question } from "./bank.ts";
import { readings, Unreadable } from "./typed.ts";

export interface Mark {
  verdict: "right" | "wrong" | "follow-through" | "unreadable";
  mistake?: string;
  note?: string;
}

/** Halves go away from zero, so an answer and its negative are marked alike. */
function rounded(value: Fraction, places: number): Fraction {
  return value.abs().round(places).mul(value.s);
}

export function shownAnswer(field: NumberField, places: number): string {
  const answer = new Fraction(field.answer);
  const text = rounded(answer, 4).equals(answer)
    ? answer.toString()
    : `about ${rounded(answer, places).valueOf().toFixed(places)}`;
  return text.replace("-", "−");
}

function roundingNote(typed: Fraction, answer: Fraction, places: number): string | undefined {
  if (typed.equals(answer.abs().floor(places).mul(answer.s))) {
    return `That is a rounding slip: you cut the digits off. Round to the nearest at ${places} decimal places.`;
  }
  const isCoarse = places > 1 && typed.equals(rounded(answer, places - 1));
  return isCoarse ? `That is rounded too far. Give ${places} decimal places.` : undefined;
}

/** `own` holds the student's values for earlier fields, and gains this one. */
export function markNumber(field: NumberField, text: string, places: number, own = new Map<string, Fraction>()): Mark {
  let values: Fraction[];
  try {
    values = readings(text);
  } catch (error) {
    const { message, dividesByZero } = error as Unreadable;
    return { verdict: "unreadable", note: message, mistake: dividesByZero ? field.onZeroDivision : undefined };
  }
  const matching = (target: Fraction) => values.find((value) => rounded(value, places).equals(rounded(target, places)));
  const answer = new Fraction(field.answer), right = matching(answer);
  const diagnosed = Object.entries(field.wrong).find(([, value]) => matching(new Fraction(value)));
  own.set(field.name, right ?? (diagnosed && matching(new Fraction(diagnosed[1]))) ?? values.at(-1)!);
  if (right) return { verdict: "right" };

  const weights = Object.entries(field.follows?.weights ?? {});
  if (field.follows && weights.every(([name]) => own.has(name))) {
    const sum = (start: Fraction, [name, weight]: [string, string]) => start.add(own.get(name)!.mul(weight));
    if (matching(weights.reduce(sum, new Fraction(field.follows.constant)))) return { verdict: "follow-through" };
  }
  if (diagnosed) return { verdict: "wrong", mistake: diagnosed[0] };
  return { verdict: "wrong", note: roundingNote(values.at(-1)!, answer, places) };
}

function markChoice(field: ChoiceField, chosen: string): Mark {
  if (!chosen) return { verdict: "unreadable", note: "Choose one of the options." };
  const mistake = field.mistakes[Number(chosen)];
  return mistake ? { verdict: "wrong", mistake } : { verdict: "right" };
}

export function markAll({ fields, places }: Question, typed: Record<string, string>): Mark[] {
  const own = new Map<string, Fraction>();
  return fields.map((field) =>
    "options" in field
      ? markChoice(field, typed[field.name] ?? "")
      : markNumber(field, typed[field.name] ?? "", places, own)
  );
}
