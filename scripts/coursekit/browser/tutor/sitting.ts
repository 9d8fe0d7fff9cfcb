/** What this tab is doing. It lives in the history entry, so it survives a reload even with storage blocked. */
import type { Attempt } from "../progress/format.ts";
import { TOP_LEVEL } from "./adapt.ts";
import type { Place } from "./bank.ts";
import { TOPICS } from "./topics.ts";

export interface Sitting {
  only: string; // the one topic being practised, or none for a mix
  attempts: Attempt[];
  current?: Current;
}

export interface Current {
  place: Place;
  typed: Record<string, string>;
  checked?: Record<string, string>; // what was typed at the last Check
  hints: number;
  helped: boolean;
  finished?: { right: boolean; levelNote: string };
}

export function save(sitting: Sitting): void {
  const { topic, level, seed } = sitting.current!.place;
  try {
    history.replaceState(sitting, "", `?topic=${topic}&level=${level}&seed=${seed}${location.hash}`);
  } catch {
    // Safari limits how often this may be called; the next save catches up.
  }
}

export function restored(): Sitting | undefined {
  return history.state?.current ? history.state : undefined;
}

/** What the address asks for, and a message for each part of it that makes no sense. */
export function requested(query: string): { wanted: Partial<Place>; problems: string[] } {
  const given = new URLSearchParams(query), wanted: Partial<Place> = {}, problems: string[] = [];
  const [topic, level, seed] = ["topic", "level", "seed"].map((name) => given.get(name)?.trim().toLowerCase());
  if (topic && TOPICS.includes(topic)) wanted.topic = topic;
  else if (topic) problems.push(`There is no topic called “${topic.slice(0, 40)}”.`);
  if (level && /^[1-9]$/.test(level) && Number(level) <= TOP_LEVEL) wanted.level = Number(level);
  else if (level) problems.push(`There is no level “${level.slice(0, 40)}”: levels run from 1 to ${TOP_LEVEL}.`);
  if (seed && /^\d{1,15}$/.test(seed)) wanted.seed = Number(seed);
  else if (seed) problems.push(`The seed “${seed.slice(0, 40)}” is not a whole number of up to 15 digits.`);
  return { wanted, problems };
}
