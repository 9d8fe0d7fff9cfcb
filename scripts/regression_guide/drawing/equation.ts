import { fixed } from "coursekit/figures/stage.ts";
import type { Line } from "./arithmetic.ts";

export function equation({ intercept, slope }: Line): string {
  return `ŷ = ${fixed(intercept)} ${slope < -0.005 ? "−" : "+"} ${fixed(Math.abs(slope))}x`;
}
