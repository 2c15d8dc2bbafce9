// Ten synthetic leases, and answers with one of each thing that a cell of the grid must explain.
import { makePdf } from './pdfs.ts';

const SAYS = {
  rent: 'The rent is $1,234,567.50 a month.',
  due: 'It is due on the first day.',
  start: 'The start is 1 March 2026.',
  ann: 'Guest: Ann Lee',
  bob: 'Guest: Bob Ray',
};
const TEXT = Object.values(SAYS);

export const LEASES = {
  ...Object.fromEntries(
    ['plain', 'uncited', 'wrong', 'mended', 'twice', 'refused', 'petless', 'other'].map((name) => [
      `${name}.txt`,
      `Lease of the flat ${name}\n\n${TEXT.join('\n\n')}\n`,
    ]),
  ),
  'paper.pdf': makePdf([TEXT]),
  // Like a scan, its second page has no text that can be cited.
  'scan.pdf': makePdf([TEXT, ['\ue000'.repeat(40)]]),
};

export const LEASE_FIELDS = {
  properties: {
    rent: { type: 'number' },
    start: { type: 'string', format: 'date' },
    guest: { type: 'array', items: { type: 'string' } },
    pets: { type: 'string' },
  },
};

export function leaseAnswer(request) {
  const name = request.messages[0].content[0].title.replace(/\..*/, '');
  const isRetry = JSON.stringify(request).includes('earlier answer');
  const rent = { text: 'rent: $1,234,567.50\n', quote: name === 'twice' ? [SAYS.due, SAYS.rent] : SAYS.rent };
  // The simulator refuses a call whose script quotes what no source has.
  if (name === 'refused') return { ...rent, quote: 'No such words' };
  const isUncited = name === 'uncited' || (name === 'mended' && !isRetry);
  return [
    isUncited ? rent.text : rent,
    { text: `start: ${name === 'wrong' ? '2' : '1'} March 2026\n`, quote: SAYS.start },
    { text: 'guest: Ann Lee; Bob Ray\n', quote: [SAYS.ann, SAYS.bob] },
    'pets: not stated',
  ];
}
