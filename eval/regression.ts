export interface Example {
  inputs: number[];
  truth: boolean;
  weight: number;
}

/** Keeps weights small where the data says little. */
const RIDGE = 0.0005;

/** Logistic regression by coordinate descent. `signs` holds a weight to one side of zero, or leaves it free (0). */
export function regress(examples: Example[], signs: number[]): { bias: number; weights: number[] } {
  const total = examples.reduce((sum, each) => sum + each.weight, 0);
  const means = signs.map(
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
      const step = (wanted * (signs[at] ?? 0) < 0 ? 0 : wanted) - weights[at];
      weights[at] += step;
      for (let row = 0; row < examples.length; row++) sums[row] += step * column[row];
    }
  }
  const bias = (weights.pop() as number) - means.reduce((sum, mean, at) => sum + mean * weights[at], 0);
  return { bias, weights };
}
