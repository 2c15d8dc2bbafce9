export interface Example {
  inputs: number[];
  truth: boolean;
  weight: number;
}

export type Range = [least: number, most: number];

/** Keeps weights small where the data says little. */
const RIDGE = 0.0005;

/** Logistic regression by coordinate descent. Each weight stays within its range. */
export function regress(examples: Example[], ranges: Range[]): { bias: number; weights: number[] } {
  const total = examples.reduce((sum, each) => sum + each.weight, 0);
  const means = ranges.map(
    (_, at) => examples.reduce((sum, each) => sum + each.weight * each.inputs[at], 0) / total,
  );
  const columns = [
    ...means.map((mean, at) => examples.map((each) => each.inputs[at] - mean)),
    examples.map(() => 1),
  ];
  const weights = columns.map(() => 0);
  const sums = examples.map(() => 0);
  for (let round = 0; round < 150; round++) {
    for (const [at, column] of columns.entries()) {
      let [slope, curve] = [RIDGE * weights[at], RIDGE];
      for (let row = 0; row < examples.length; row++) {
        const guess = 1 / (1 + Math.exp(-sums[row]));
        const weight = examples[row].weight / total;
        slope += weight * (guess - Number(examples[row].truth)) * column[row];
        curve += weight * guess * (1 - guess) * column[row] ** 2;
      }
      const wanted = weights[at] - slope / curve;
      const [least, most] = ranges[at] ?? [-Infinity, Infinity];
      const step = Math.min(most, Math.max(least, wanted)) - weights[at];
      weights[at] += step;
      for (let row = 0; row < examples.length; row++) sums[row] += step * column[row];
    }
  }
  const bias = (weights.pop() as number) - means.reduce((sum, mean, at) => sum + mean * weights[at], 0);
  return { bias, weights };
}
