import { type Finding, finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Report } from '../../model/report.ts';

import { excerpt } from '../../text/excerpt.ts';
import type { RunMode } from '../report.ts';

const path = 'response.content';

/** Where each citation points, in order and in the API's own numbers. */
export function placesOf({ citations }: Report): string[] {
  return citations.map(({ passage, position, type }) => {
    if (!passage?.range) return `${passage?.url ?? type} (${position})`;
    const { unit, start, end } = passage.range;
    return `${passage.title} #${passage.source} ${unit} ${start}-${end} (${position})`;
  });
}

interface Side {
  mode: RunMode;
  citations: number;
  statesFacts: boolean;
  /** Only under strict parity. */
  places?: string[];
}

/**
 * Compares a streamed answer with its unstreamed twin. The model's wording varies, so by default they need not be
 * equal.
 */
export function checkParity(own: Side, other: Side): Finding[] {
  if (!own.citations && other.citations && own.statesFacts) {
    const [message, fix] = [
      phrase(`gate.lost-${own.mode}`, { count: other.citations }),
      phrase(`gate.lost-${own.mode}.fix`),
    ];
    return [finding('citations-lost', { message, path, fix })];
  }
  if (own.mode !== 'streamed' || !own.places || !other.places) return [];
  const [found, expected] = [own.places.join('; '), other.places.join('; ')];
  if (found === expected) return [];
  const message =
    own.citations === other.citations
      ? phrase('gate.parity-places')
      : phrase('gate.parity-count', { streamed: own.citations, unstreamed: other.citations });
  return [
    finding('parity-differs', {
      message,
      path,
      expected: excerpt(expected, 600),
      found: excerpt(found, 600),
      fix: phrase('gate.parity.fix'),
    }),
  ];
}
