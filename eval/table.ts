export const row = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
export const head = (...cells: string[]) =>
  console.log(`\n| ${cells.join(' | ')} |\n|${'---|'.repeat(cells.length)}`);

/** For 95% intervals. */
const Z = 1.96;
const percent = (value: number) => (100 * value).toFixed(1);

/** The share that is true, with its count and its Wilson interval. */
export function share(results: boolean[]): string {
  const [count, total] = [results.filter(Boolean).length, results.length];
  if (!total) return '';
  const middle = (count + Z ** 2 / 2) / (total + Z ** 2);
  const reach = (Z / (total + Z ** 2)) * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4);
  return `${percent(count / total)}% (${count}/${total}; ${Math.round(100 * (middle - reach))}-${Math.round(100 * (middle + reach))})`;
}

/** The mean of the two classes' recalls, in percent, with its interval. */
export function balancedAccuracy(results: { truth: boolean; guess: boolean }[]): string {
  const [a, b] = [true, false].map((truth) => {
    const own = results.filter((each) => each.truth === truth);
    const recall = own.filter((each) => each.guess === truth).length / own.length;
    return { recall, variance: (recall * (1 - recall)) / own.length };
  });
  return `${percent((a.recall + b.recall) / 2)} ± ${percent((Z * Math.sqrt(a.variance + b.variance)) / 2)}`;
}
