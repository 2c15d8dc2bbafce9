import { isAccepted } from './decision.ts';
import type { Language } from './messages/template.ts';
import { type Claim, isInPlace, type Report } from './report.ts';

export interface Count {
  passed: number;
  total: number;
}

export function isFactual({ status }: Pick<Claim, 'status'>): boolean {
  return status !== 'no-claim' && status !== 'abstention';
}

export function isBacked(claim: Pick<Claim, 'status' | 'decision'>): boolean {
  return claim.decision ? isAccepted(claim) : claim.status === 'consistent' || claim.status === 'supported';
}

/** Cited factual sentences that their passages show. One that could not be checked has not passed. */
export function support({ claims }: Pick<Report, 'claims'>): Count {
  const cited = claims.filter((claim) => isFactual(claim) && claim.status !== 'uncited');
  return { passed: cited.filter(isBacked).length, total: cited.length };
}

/** Citations that lead back to their source. One that could not be checked has not passed. */
export function traceability({ citations }: Pick<Report, 'citations'>): Count {
  return { passed: citations.filter(isInPlace).length, total: citations.length };
}

/** The citations and sentences that could not be checked. A sentence that a person decided on has been. */
export function countUnchecked({ citations, claims }: Pick<Report, 'citations' | 'claims'>): {
  citations: number;
  claims: number;
} {
  return {
    citations: citations.filter(({ position }) => position === 'unchecked').length,
    claims: claims.filter(({ status, decision }) => status === 'unchecked' && !decision).length,
  };
}

/** Factual sentences that carry a citation, or that a person accepted without one. */
export function coverage({ claims }: Pick<Report, 'claims'>): Count {
  const factual = claims.filter(isFactual);
  const covered = factual.filter((claim) => claim.status !== 'uncited' || isAccepted(claim));
  return { passed: covered.length, total: factual.length };
}

/** An answer that declines, in whole or in part, and invents no source: it cites nothing for the refusal, and misquotes nothing. */
export function cleanRefusals({ claims, citations }: Pick<Report, 'claims' | 'citations'>): Count {
  const refusals = claims.filter(({ status }) => status === 'abstention');
  if (!refusals.length) return { passed: 0, total: 0 };
  const invents =
    refusals.some((claim) => claim.citations.length > 0) ||
    citations.some(({ position }) => position === 'missing' || position === 'altered');
  return { passed: invents ? 0 : 1, total: 1 };
}

/** Each measure's name, and what it counts. Only a gate has `abstention`, since only a suite says what can be answered. */
export const MEASURE_WORDS = {
  traceability: {
    en: { label: 'Traceability', note: 'citations that lead back to their source' },
    zh: { label: '可追溯率', note: '能追溯到来源的引用' },
  },
  support: {
    en: { label: 'Support', note: 'cited sentences that their passages show' },
    zh: { label: '有据率', note: '所引段落足以支持的陈述' },
  },
  coverage: {
    en: { label: 'Coverage', note: 'factual sentences that carry a citation' },
    zh: { label: '引用覆盖率', note: '附有引用的事实陈述' },
  },
  abstention: {
    en: { label: 'Abstention', note: 'runs that rightly declined or answered' },
    zh: { label: '拒答正确率', note: '该答则答、该拒答则拒答的运行' },
  },
  cleanRefusals: {
    en: { label: 'Clean refusals', note: 'declining answers that invent no source' },
    zh: { label: '如实拒答率', note: '没有编造来源的拒答' },
  },
} satisfies Record<string, Record<Language, { label: string; note: string }>>;

/** Rounded down, so that 100% means all. */
export function percent(share: number): string {
  return `${Math.floor(share * 1000 + 1e-9) / 10}%`;
}
