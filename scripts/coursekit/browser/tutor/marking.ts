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

/** Whether a value is the target to the places asked for, or to more. 0.775 is 0.7746, though it rounds to 0.78. */
function isNear(value: Fraction, target: Fraction, places: number): boolean {
  return rounded(value, places).equals(rounded(target, places)) ||
    [1, 2, 3].some((more) => value.equals(rounded(target, places + more)));
}

/** What the field comes to from the student's own earlier values, in each form that they may have carried. */
function followed({ follows }: NumberField, own: Map<string, Fraction[]>): Fraction[] {
  if (!follows) return [];
  return Object.entries(follows.weights).reduce(
    (sums, [name, weight]) => sums.flatMap((sum) => (own.get(name) ?? []).map((value) => sum.add(value.mul(weight)))),
    [new Fraction(follows.constant)],
  );
}

/** `own` holds the student's values for earlier fields, and gains this one's. */
export function markNumber(
  field: NumberField,
  text: string,
  places: number,
  own = new Map<string, Fraction[]>(),
): Mark {
  let values: Fraction[];
  try {
    values = readings(text);
  } catch (error) {
    const { message, dividesByZero } = error as Unreadable;
    return { verdict: "unreadable", note: message, mistake: dividesByZero ? field.onZeroDivision : undefined };
  }
  const matches = (target: Fraction) => values.some((value) => isNear(value, target, places));
  const answer = new Fraction(field.answer);
  const wrong = Object.entries(field.wrong).map(([mistake, value]) => ({ mistake, value: new Fraction(value) }));
  const carried = followed(field, own).filter(matches), diagnosed = wrong.find(({ value }) => matches(value));
  // On paper they may have gone on with more digits than they typed.
  own.set(field.name, [...values, ...carried, ...[answer, ...wrong.map(({ value }) => value)].filter(matches)]);

  if (matches(answer)) return { verdict: "right" };
  if (carried.length) return { verdict: "follow-through" };
  if (diagnosed) return { verdict: "wrong", mistake: diagnosed.mistake };
  const typed = values.at(-1)!, note = roundingNote(typed, answer, places);
  const roughly = note ? [] : wrong.filter(({ value }) => typed.equals(rounded(value, places - 1)));
  return { verdict: "wrong", note, mistake: roughly.length === 1 ? roughly[0].mistake : undefined };
}

/** Follow-through with nothing wrong above it can only come from carrying a rounded value, which earns the credit. */
export function isCredited(marks: Mark[]): boolean {
  return marks.every(({ verdict }) => verdict === "right" || verdict === "follow-through");
}

function markChoice(field: ChoiceField, chosen: string): Mark {
  if (!chosen) return { verdict: "unreadable", note: "Choose one of the options." };
  const mistake = field.mistakes[Number(chosen)];
  return mistake ? { verdict: "wrong", mistake } : { verdict: "right" };
}

export function markAll({ fields, places }: Question, typed: Record<string, string>): Mark[] {
  const own = new Map<string, Fraction[]>();
  return fields.map((field) =>
    "options" in field
      ? markChoice(field, typed[field.name] ?? "")
      : markNumber(field, typed[field.name] ?? "", places, own)
  );
}
