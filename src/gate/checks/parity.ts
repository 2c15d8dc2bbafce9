import { type Finding, finding } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import { rangeName } from '../../sources/passage.ts';
import { excerpt, plural } from '../../text/excerpt.ts';
import type { Mode } from '../report.ts';

const path = 'response.content';

/** Where each citation points, in order. */
export function placesOf({ citations }: Report): string[] {
  return citations.map(({ passage, position, type }) => {
    if (!passage?.range) return `${passage?.url ?? type} (${position})`;
    return `${passage.title} (source ${passage.source}), ${rangeName(passage.range.unit, passage.range)} (${position})`;
  });
}

interface Side {
  mode: Mode;
  citations: number;
  statesFacts: boolean;
  /** Only under strict parity. */
  places?: string[];
}

/** The faults of one mode against the other. Two calls are two samples, so by default they need not be alike. */
export function checkParity(own: Side, other: Side): Finding[] {
  if (!own.citations && other.citations && own.statesFacts) {
    const message = `The ${own.mode} answer has no citations, and the ${other.mode} one has ${other.citations}.`;
    const fix = `Check how the gateway or adapter passes on ${own.mode === 'streamed' ? 'citations_delta events' : 'the citations of text blocks'}.`;
    return [finding('citations-lost', { message, path, fix })];
  }
  if (own.mode !== 'streamed' || !own.places || !other.places) return [];
  const [found, expected] = [own.places.join('; '), other.places.join('; ')];
  if (found === expected) return [];
  const message =
    own.citations === other.citations
      ? 'The streamed answer cites other places than the unstreamed one.'
      : `The streamed answer has ${plural(own.citations, 'citation')}, and the unstreamed one has ${other.citations}.`;
  return [
    finding('parity-differs', {
      message,
      path,
      expected: excerpt(expected, 600),
      found: excerpt(found, 600),
    }),
  ];
}
