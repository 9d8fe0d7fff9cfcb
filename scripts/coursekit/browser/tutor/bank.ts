/** The questions, as written by tutor/export.py. */
import { element } from "../element.ts";
import { loadData } from "../load.ts";

export type Text = [template: number, ...values: string[]];

export interface NumberField {
  name: string;
  label: Text;
  answer: string;
  wrong: Record<string, string>; // the value that each mistake gives
  follows?: { constant: string; weights: Record<string, string> };
  onZeroDivision?: string;
}

export interface ChoiceField {
  name: string;
  label: Text;
  options: Text[];
  mistakes: string[]; // one for each option; the right option has none
}

export type Field = NumberField | ChoiceField;

export interface Question {
  prompt: Text;
  fields: Field[];
  hints: Text[];
  working: Text[];
  places: number;
  plot?: { file: string; alt: string };
}

export interface Chunk {
  types: { name: string; questions: Question[] }[];
  mistakes: Record<string, { name: string; advice: string; link: string }>;
  templates: string[];
  glyphs: string;
  font: string;
}

/** What a link to a question holds. */
export interface Place {
  topic: string;
  level: number;
  seed: number;
}

let font: Promise<unknown> | undefined;

export async function loadChunk({ topic, level }: Place): Promise<Chunk> {
  const chunk = await loadData<Chunk>(`${topic}-${level}`);
  await (font ??= new FontFace("Guide numbers", `url(${chunk.font})`).load().then((face) => document.fonts.add(face)));
  return chunk;
}

export function questionAt({ types }: Chunk, seed: number): Question {
  const { questions } = types[seed % types.length];
  return questions[Math.floor(seed / types.length) % questions.length];
}

/** The next question of the same type. */
export function similarSeed({ types }: Chunk, seed: number): number {
  return seed + types.length;
}

/** Templates are our own HTML. What fills them is always text. */
export function written(chunk: Chunk, [template, ...values]: Text): DocumentFragment {
  const holder = element("template");
  holder.innerHTML = chunk.templates[template];
  holder.content.querySelectorAll("slot").forEach((slot, n) => slot.replaceWith(values[n]));
  return holder.content;
}
