import { citeTags } from '../../claims/markup.ts';
import { type Finding, finding } from '../../model/finding.ts';
import type { Span } from '../../model/geometry.ts';
import { type Phrase, phrase, together } from '../../model/messages/phrase.ts';
import { footnoteOf } from '../../sources/passage.ts';
import { excerpt } from '../../text/excerpt.ts';
import { partitionPoint } from '../../text/sorted.ts';
import type { Answer } from '../answer.ts';
import type { Assessed } from './claims.ts';

/** The path of the block in which a span starts. */
function blockAt({ blocks }: Answer, { start }: Span): string {
  return blocks[partitionPoint(blocks, (block) => block.end <= start)]?.path ?? 'response.content';
}

/** A cited claim is reported at its first citation. */
export function findingPlace(
  answer: Answer,
  { claim }: Assessed,
  index: number,
): Pick<Finding, 'claim' | 'citation'> & { path: string } {
  const [citation] = claim.citations;
  const path = blockAt(answer, answer.citations[citation ?? -1]?.span ?? claim.span);
  return citation === undefined ? { path, claim: index } : { path, claim: index, citation };
}

export function claimFindings(answer: Answer, assessed: Assessed[]): Finding[] {
  return assessed.flatMap((each, index): Finding[] => {
    const { claim, conflict } = each;
    const { status, suggestion } = claim;
    if (status === 'consistent' || status === 'supported' || status === 'no-claim') return [];
    const at = findingPlace(answer, each, index);
    const says = (key: 'conflicts' | 'weak' | 'uncited' | 'unchecked' | 'cited-abstention'): Phrase =>
      together(
        phrase(`verify.claim.${key}`, { claim: excerpt(claim.text, 120) }),
        claim.reasonPhrase ?? claim.reason,
      );
    const fix = suggestion && phrase('verify.claim.suggestion', footnoteOf(suggestion));
    switch (status) {
      case 'contradicted':
        return [
          finding(`${conflict?.kind ?? 'judged'}-conflict`, {
            message: says('conflicts'),
            ...at,
            ...sidesOf(each),
          }),
        ];
      case 'weak':
        return [finding('weak-support', { message: says('weak'), ...at, ...sidesOf(each), fix })];
      case 'uncited':
        return [finding('uncited-claim', { message: says('uncited'), ...at, fix })];
      case 'unchecked':
        return [finding('claim-unchecked', { message: says('unchecked'), ...at })];
      default:
        return claim.citations.length
          ? [finding('cited-abstention', { message: says('cited-abstention'), ...at, ...sidesOf(each) })]
          : [];
    }
  });
}

/** The answer's words and the source's: those that conflict, or else the claim and its passages. */
function sidesOf({ claim, conflict, passages }: Assessed): Pick<Finding, 'expected' | 'found'> {
  const short = (text: string): string => excerpt(text, 300);
  if (conflict && claim.status === 'contradicted')
    return { expected: short(conflict.expected), found: short(conflict.found) };
  const found = short(passages.slice(0, 5).map(short).join(' '));
  return { expected: short(claim.text), ...(found && { found }) };
}

/** One finding for all the cite tags outside code. */
export function markupFindings(answer: Answer): Finding[] {
  const tags = citeTags(answer.text).filter(({ start }) => answer.text[start - 1] !== '`');
  const [first] = tags;
  if (!first) return [];
  return [
    finding('leaked-markup', {
      message: phrase('verify.cite-tags', { count: tags.length }),
      path: blockAt(answer, first),
      found: answer.text.slice(first.start, first.end),
      fix: phrase('verify.cite-tags.fix'),
    }),
  ];
}
