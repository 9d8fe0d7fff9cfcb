/** What the page and workbench/page.py say to each other. Python holds every rule, and the page only draws. */
import type { Pair } from "../../drawing/panel.ts";

/** An option of the reader, with the column and the value that it is about. */
export type Choice = [option: string, column: string, value: string];

export interface Answer {
  label: string;
  choices: Choice[];
}

export interface Request {
  name: string; // of the file
  target: string;
  choices: Choice[]; // of two on one subject, the later counts
  against: string; // the input to plot
  settings: Record<string, string>; // as they were typed
  wantsZip: boolean;
}

export interface Menu {
  title: string;
  answers: Answer[];
  chosen: number;
}

export interface Column {
  name: string;
  holdsNumbers: boolean;
  isInput: boolean;
  about: string;
  whyUnused: string;
  notes: string[];
  menus: Menu[];
}

export interface LeftOut {
  title: string;
  canBeKept: boolean;
  rows: { line: number; text: string }[];
  more: number;
}

export interface Reading {
  size: string;
  notes: string[];
  layout: Menu[];
  target: string;
  columns: Column[];
  rowsUsed: string;
  leftOut: LeftOut[];
  questions: { text: string; answers: Answer[] }[];
}

export interface Caution {
  text: string;
  lesson: { title: string; address: string };
  remedies: Answer[];
  setting?: { label: string; name: string; value: string };
}

export interface Plot {
  name: string;
  labels: [string, string];
  caption: string;
  isLog: boolean; // the heights are then powers of ten
  dots?: Pair[];
  line?: Pair[];
  guide?: Pair[];
  best?: Pair[];
}

export interface Trial {
  notes: string[];
  cautions: Caution[];
  coefficients: string[][]; // with a row of headings first
  scores: string[][];
  plots: Plot[];
}

export interface Fit extends Trial {
  title: string;
  inputs: string[];
}

export interface Takeaway {
  text: string;
  script: string;
}

export type Message =
  | { kind: "progress"; doing: string; share: number }
  | { kind: "problem"; text: string }
  | { kind: "zip"; name: string; base64: string }
  | { kind: "reading" } & Reading
  | { kind: "fit" } & Fit
  | { kind: "trial" } & Trial
  | { kind: "takeaway" } & Takeaway;

/** What the student can do from the parts that are drawn. */
export interface Actions {
  /** A later choice under the same key takes the place of an earlier one. */
  choose(key: string, answer: Answer): void;
  setTarget(name: string): void;
  plotAgainst(name: string): void;
  changeSetting(name: string, value: string): void;
  downloadZip(): void;
}
