/** The little maths that dragging needs. tests/browser/test_figure_arithmetic.py holds it to Python's values. */

export interface Line {
  intercept: number;
  slope: number;
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]) => sum(values) / values.length;

export const at = (line: Line, x: number) => line.intercept + line.slope * x;
export const residuals = (line: Line, x: number[], y: number[]) => y.map((seen, i) => seen - at(line, x[i]));
export const rss = (line: Line, x: number[], y: number[]) => sum(residuals(line, x, y).map((e) => e * e));

/** Null if every x is the same. */
export function fitLine(x: number[], y: number[]): Line | null {
  if (x.every((value) => value === x[0])) return null;
  const xBar = mean(x), yBar = mean(y);
  const slope = sum(x.map((value, i) => (value - xBar) * (y[i] - yBar))) / sum(x.map((value) => (value - xBar) ** 2));
  return { intercept: yBar - slope * xBar, slope };
}

/** R² is null if every y is the same. */
export function scores(line: Line, x: number[], y: number[]): { r2: number | null; rse: number } {
  const left = rss(line, x, y), tss = rss({ intercept: mean(y), slope: 0 }, x, y);
  return { r2: y.every((value) => value === y[0]) ? null : 1 - left / tss, rse: Math.sqrt(left / (x.length - 2)) };
}

export function descentStep(line: Line, x: number[], y: number[], rate: number): Line {
  const e = residuals(line, x, y);
  return {
    intercept: line.intercept + 2 * rate * sum(e),
    slope: line.slope + 2 * rate * sum(e.map((value, i) => value * x[i])),
  };
}
