/** The median of some measurements, then their range. */
export function describeSpread(values: readonly number[], digits: number): string {
  const sorted = values.toSorted((one, other) => one - other).map((value) => value.toFixed(digits));
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}
