// Passages and claims that both have two readings, so that neither alone tells the label. training/README.md gives the
// format. All of it is synthetic and model-labelled.

export interface CrossedRow {
  document: string;
  title?: string;
  passage: string;
  claim: string;
  truth: boolean;
  kind?: string;
}

/** A slot's number and sign, and its two readings. A claim may also have a slot of its own, with no number. */
const SLOT = /\{(\d+[:+?])?([^{}|]*)\|([^{}|]*)\}/g;

/** For each sign: its kind of slip, and the truth of each [passage, claim] reading other than the first of both. */
const SIGNS: Record<string, { kind: string; readings: [number, number, boolean][] }> = {
  ':': {
    kind: 'swapped',
    readings: [
      [0, 1, false],
      [1, 0, false],
      [1, 1, true],
    ],
  },
  '+': {
    kind: 'invented-detail',
    readings: [
      [0, 1, true],
      [1, 0, false],
      [1, 1, true],
    ],
  },
  '?': {
    kind: 'dropped-condition',
    readings: [
      [0, 1, false],
      [1, 1, true],
    ],
  },
  '': { kind: 'other', readings: [[0, 1, false]] },
};

const slotsIn = (text: string) => new Set([...text.matchAll(SLOT)].map(([, name = '']) => name));

/** The text with one slot in the given reading, and all others in their first. */
const read = (text: string, slot?: string, reading = 0) =>
  text
    .replace(SLOT, (_, name = '', first, second) => (name === slot && reading ? second : first))
    .replaceAll('\\n', '\n');

function rowsOf(passage: string, claim: string) {
  const known = slotsIn(passage);
  const slots = [...slotsIn(claim)];
  if (known.has('') || /[{}]/.test(read(passage + claim)) || slots.some((slot) => slot && !known.has(slot)))
    throw new Error(`A slot is malformed, or is not in the passage: ${claim}`);
  return [
    { passage: read(passage), claim: read(claim), truth: true },
    ...slots.flatMap((slot) => {
      const { kind, readings } = SIGNS[slot.slice(-1)];
      return readings.map(([ofPassage, ofClaim, truth]) => ({
        passage: read(passage, slot, ofPassage),
        claim: read(claim, slot, ofClaim),
        truth,
        kind,
      }));
    }),
  ];
}

export function crossedRows(text: string): CrossedRow[] {
  return text
    .split(/^# /m)
    .slice(1)
    .flatMap((whole) => {
      const [head, ...groups] = whole.split(/^> /m).map((group) => group.trim().split(/\n+- /));
      const [document, title] = head[0].split(' | ');
      return groups.flatMap(([passage, ...claims]) =>
        claims.flatMap((claim) => rowsOf(passage, claim)).map((row) => ({ document, title, ...row })),
      );
    });
}
