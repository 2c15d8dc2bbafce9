import { citeTags } from '../../claims/markup.ts';
import { type Finding, finding } from '../../model/finding.ts';
import type { Span } from '../../model/geometry.ts';
import { excerpt, plural } from '../../text/excerpt.ts';
import { partitionPoint } from '../../text/sorted.ts';
import type { Answer } from '../answer.ts';
import type { Assessed } from './claims.ts';

/** The path of the block in which a span starts. */
function blockAt({ blocks }: Answer, { start }: Span): string {
  return blocks[partitionPoint(blocks, (block) => block.end <= start)]?.path ?? 'response.content';
}

/** A cited claim is reported at its first citation. */
export function placeOf(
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
    const { claim, conflict, passages } = each;
    const { status, reason = '', suggestion } = claim;
    if (status === 'consistent' || status === 'supported' || status === 'no-claim') return [];
    const quoted = `"${excerpt(claim.text, 120)}"`;
    const at = placeOf(answer, each, index);
    const fix =
      suggestion &&
      `This may back it: ${suggestion.title}, ${suggestion.place}: "${excerpt(suggestion.text)}"`;
    const sides = {
      expected: excerpt(claim.text, 300),
      ...(passages[0] && {
        found: excerpt(
          passages
            .slice(0, 5)
            .map((text) => excerpt(text, 300))
            .join(' '),
          300,
        ),
      }),
    };
    if (status === 'contradicted' && conflict) {
      const words = { expected: excerpt(conflict.expected, 300), found: excerpt(conflict.found, 300) };
      return [
        finding(`${conflict.kind}-conflict`, {
          message: `${quoted} conflicts with its source. ${excerpt(reason, 400)}`,
          ...at,
          ...words,
        }),
      ];
    }
    if (status === 'contradicted')
      return [
        finding('judged-conflict', {
          message: `${quoted} conflicts with its source. ${reason}`,
          ...at,
          ...sides,
        }),
      ];
    if (status === 'weak')
      return [
        finding('weak-support', {
          message: `${quoted} needs a look. ${reason}`,
          ...at,
          ...sides,
          fix,
        }),
      ];
    if (status === 'uncited')
      return [
        finding('uncited-claim', { message: `${quoted} has no citation. ${reason}`.trimEnd(), ...at, fix }),
      ];
    if (status === 'unchecked')
      return [finding('claim-unchecked', { message: `${quoted} was not checked. ${reason}`, ...at })];
    if (!claim.citations.length) return [];
    return [
      finding('cited-abstention', {
        message: `${quoted} says that the sources do not tell, yet cites one.`,
        ...at,
        ...sides,
      }),
    ];
  });
}

/** One finding for all the cite tags outside code. */
export function markupFindings(answer: Answer): Finding[] {
  const tags = citeTags(answer.text).filter(({ start }) => answer.text[start - 1] !== '`');
  const [first] = tags;
  if (!first) return [];
  return [
    finding('leaked-markup', {
      message: `The answer has ${plural(tags.length, 'cite tag')} as plain text. Such a tag is not a citation.`,
      path: blockAt(answer, first),
      found: answer.text.slice(first.start, first.end),
      fix: 'Ask again, and keep cite tags out of the prompt and the history.',
    }),
  ];
}
