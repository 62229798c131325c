/** Surveys write "no answer" as a run of nines, which may end in 6, 7 or 8, or as its negative. */
const nines = /^-?9+[6-9]$/;
const smallCodes = [-1, -8, -9];

/** The values that are codes for "no answer": they look like one, and stand far from all others. */
export function noAnswerCodes(values: number[]): number[] {
  const isNines = (value: number): boolean => Number.isInteger(value) && nines.test(String(value));
  const others = values.filter((value) => !Number.isNaN(value) && !isNines(value));
  if (others.length === 0) return [];
  const most = others.reduce((one, other) => Math.max(one, other), 0);
  const negatives = others.filter((value) => value < 0);
  const least = negatives.reduce((one, other) => Math.min(one, other), 0);
  const isAmount = most >= 100 && negatives.every((value) => smallCodes.includes(value));
  const far = values.filter((value) => isNines(value) && (value > 3 * most || value < 3 * least));
  return [...new Set(isAmount ? [...far, ...negatives] : far)];
}
