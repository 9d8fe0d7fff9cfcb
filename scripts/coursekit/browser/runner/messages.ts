/** What the page and the Python worker say to each other. */

/** Written by ship/runtime.py: each file's size, and roughly what a group costs to download. */
export type Manifest = Record<"python" | "numpy", { files: Record<string, number>; sent: number }>;

export interface Request {
  code: string;
  name: string;
  folder: string;
  manifest: Manifest;
}

export type Reply =
  | { kind: "downloading"; share: number; megabytes: number }
  | { kind: "starting" | "running" }
  | { kind: "output"; text: string }
  | { kind: "finished"; problem: string }
  | { kind: "failed"; problem: string }; // the worker is of no more use

export const NO_DOWNLOAD = "Python could not be downloaded. Check your connection, then press Run again.";
