/** One line of at most `length` characters, for a message. */
export function excerpt(text: string, length = 160): string {
  const head = text.trim().slice(0, length * 8);
  const characters = [...head.replace(/\s+/g, ' ')];
  const whole = characters.length <= length && head.length === text.trim().length;
  return whole ? characters.join('') : `${characters.slice(0, length - 1).join('')}…`;
}

/** "1 page", "2 pages". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Sorted numbers as runs: "2-3, 7". */
export function numberRuns(numbers: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)).join(', ');
}
