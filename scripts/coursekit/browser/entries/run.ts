import { offer } from "../load.ts";
import { Program } from "../runner/program.ts";

const programs = new Map<HTMLElement, Program>();

offer(
  "run",
  (listing: HTMLElement) => programs.get(listing) ?? programs.set(listing, new Program(listing)).get(listing),
);
