import { excerpt } from '../../text/excerpt.ts';
import { type ClauseNumber, typedNumber } from './clause-numbers.ts';

export interface Paragraph {
  /** With its number or bullet in front. */
  text: string;
  number?: ClauseNumber;
  heading?: boolean;
  /** A list item whose number is no clause number. */
  item?: boolean;
  /** For what stands outside the outline, such as a footnote. */
  label?: string;
}

const HEADING_LENGTH = 40;
/** How many levels of numbering are kept. Word has nine. */
const LEVELS = 9;
const ATTACHMENT =
  /^(?:(?:schedule|annex|appendix|exhibit)\s+\w{1,4}\b|附[件录表][一二三四五六七八九十\d]*(?=$|[\s：:]))/i;
const NAMED = /^\p{L}{3,} |^第/u;
const CHINESE = /\p{Script=Han}/u;

/** Returns a function that names each paragraph in turn: "clause 2.1(a)", "第三条", "Refunds, paragraph 2". */
export function outline(): (paragraph: Paragraph) => string {
  let path: ClauseNumber[] = [];
  let heading = '';
  let paragraphs = 0;
  /** A schedule numbers its clauses from 1 again, and its heading then tells them apart. */
  let repeats = false;
  const headingOf = new Map<string, string>();

  return ({ text, number: automatic, heading: isHeading, item, label }) => {
    if (label) return label;
    const number = automatic ?? (item ? undefined : typedNumber(text, path));
    if (number) {
      path = [...parentsOf(number, path).slice(0, LEVELS - 1), number];
      const name = clauseName(path);
      repeats ||= (headingOf.get(name) ?? heading) !== heading;
      if (!headingOf.has(name)) headingOf.set(name, heading);
    } else if (
      isHeading ||
      (text.length <= HEADING_LENGTH && ATTACHMENT.test(text) && !/[.。]$/.test(text))
    ) {
      [path, heading, paragraphs, repeats] = [[], excerpt(text, HEADING_LENGTH), 0, false];
      return heading;
    }
    if (path.length) return repeats ? `${heading}, ${clauseName(path)}` : clauseName(path);
    return `${heading && `${heading}, `}paragraph ${++paragraphs}`;
  };
}

/** The enclosing numbers that are needed to find this one. "2.1" needs none; "(a)" needs its clause. */
function parentsOf(number: ClauseNumber, path: ClauseNumber[]): ClauseNumber[] {
  const root = path[0];
  if (!root || standsAlone(number, root)) return [];
  const sibling = path.findIndex(({ shape }) => shape === number.shape);
  if (sibling >= 0) return path.slice(0, sibling);
  // The parties (1), (2) and then the recitals (A), (B) are two lists, not one inside the other.
  return number.level || standsAlone(root) ? path : [];
}

function standsAlone({ text, level }: ClauseNumber, root?: ClauseNumber): boolean {
  if (/.[.．-]\d/.test(text) || NAMED.test(text)) return true;
  if (level) return false;
  // Chinese drafting puts 一、 under 第一条, and 1. under either.
  if (/^\d+[.、．]?$/.test(text)) return !CHINESE.test(root?.text ?? '');
  return /^[IVX]+\.$/.test(text) || (/^\p{Script=Han}+、$/u.test(text) && !root?.text.endsWith('条'));
}

function clauseName(path: readonly ClauseNumber[]): string {
  const name = path
    .map(({ text }, depth) => {
      const bare = text.trim().replace(/[.、．:：]$/, '');
      return depth && !/^[(（]/.test(bare) ? `(${bare.replace(/[)）]$/, '')})` : bare;
    })
    .join('');
  return NAMED.test(name) ? name : `clause ${name}`;
}
