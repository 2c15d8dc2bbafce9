import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase, type Wording } from '../../model/messages/phrase.ts';
import type { OpenDoubts } from '../../model/outcome.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { MeasureName } from '../report.ts';

interface Explanation {
  doubt: Phrase;
  fixes: Wording[];
  /** How a suite could let it through. */
  allowances?: Phrase[];
}

const CLAIM_FIXES = {
  uncited: [phrase('gate.doubt.uncited.fix')],
  unchecked: [phrase('gate.doubt.unchecked.fix'), phrase('gate.if-true')],
  weak: [phrase('gate.if-true')],
};

/** Fails an answer that has doubts and no error. It names the first doubt, and what can be done about it. */
export function notPassed(doubts: OpenDoubts, canAllow: boolean): Finding {
  const { doubt, fixes, allowances = [] } = explain(doubts);
  return finding('not-passed', {
    message: phrase('gate.not-passed', { doubt }),
    path: 'response.content',
    fix: phrase('common.sentences', { all: canAllow ? [...fixes, ...allowances] : fixes }),
  });
}

function explain({
  isIncomplete,
  isEmpty,
  claims: [claim, ...others],
  citations,
  findings: [first],
}: OpenDoubts): Explanation {
  const lower = (measure: MeasureName): Phrase => phrase('gate.allow.threshold', { measure });
  if (isIncomplete) return { doubt: phrase('gate.doubt.incomplete'), fixes: [phrase('gate.not-whole.fix')] };
  if (claim) {
    const status = claim.status === 'uncited' || claim.status === 'unchecked' ? claim.status : 'weak';
    const doubt = phrase(`gate.doubt.${status}`, { sentence: excerpt(claim.text, 120) });
    return {
      doubt: others.length ? phrase('gate.doubt.more', { doubt, count: others.length }) : doubt,
      fixes: CLAIM_FIXES[status],
      allowances: [phrase('gate.allow.accept'), lower(status === 'uncited' ? 'coverage' : 'support')],
    };
  }
  if (citations.length)
    return {
      doubt: phrase('gate.doubt.untraced'),
      fixes: [phrase('gate.doubt.untraced.fix')],
      allowances: [lower('traceability')],
    };
  if (isEmpty || !first)
    return { doubt: phrase('gate.doubt.empty'), fixes: [phrase('gate.doubt.empty.fix')] };
  return {
    doubt: phrase('gate.doubt.finding', { rule: first.rule }),
    fixes: [first.fixPhrase ?? first.fix ?? phrase('gate.doubt.finding.fix')],
    allowances: [phrase('gate.allow.rule', { setting: `rules: { ${first.rule}: warning }` })],
  };
}
