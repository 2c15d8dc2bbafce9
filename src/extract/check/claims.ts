import { type FieldItem, pathOf } from '../../model/field.ts';
import type { CheckedCitation, Claim, ClaimStatus } from '../../model/report.ts';
import type { CitedLine } from '../answer/cited-lines.ts';
import type { Slot } from '../answer/slots.ts';
import { worstOf } from '../assemble.ts';

const CLAIM_STATUSES: Partial<Record<FieldItem['status'], ClaimStatus>> = {
  'not-stated': 'abstention',
  unchecked: 'unchecked',
  uncited: 'uncited',
  conflicting: 'contradicted',
};

/** What a Report says of an item. `judged` is the verdict on its statement, if that was needed. */
function verdictOn(item: FieldItem, judged?: Claim): Omit<Claim, 'text' | 'span' | 'citations'> {
  const { decidedBy, score, reason, reasonPhrase, working, suggestion } = item;
  const passed = decidedBy === 'verbatim' ? 'consistent' : 'supported';
  const failed = CLAIM_STATUSES[item.status] ?? (judged?.status === 'contradicted' ? 'contradicted' : 'weak');
  return {
    status: item.status === 'found' ? passed : failed,
    decidedBy,
    model: judged?.model,
    score,
    reason,
    reasonPhrase,
    working,
    suggestion,
  };
}

/** One claim for each line, which is as good as the worst value in it. `verdicts` are by path. */
export function claimsOfLines(
  answer: string,
  citations: CheckedCitation[],
  lines: CitedLine[],
  slots: Slot[],
  items: FieldItem[],
  verdicts: Map<string, Claim>,
): Claim[] {
  const indexes = new Map(citations.map((each, index) => [each, index]));
  const byPath = new Map(items.map((item) => [item.path, item]));
  const byLine = new Map(lines.map((line): [CitedLine, FieldItem[]] => [line, []]));
  for (const { steps, given } of slots)
    for (const { line } of given) byLine.get(line)?.push(byPath.get(pathOf(steps)) as FieldItem);
  return [...byLine].flatMap(([{ from, end, target, citations: cited }, own]) => {
    const found = own.filter(({ status }) => status === 'found');
    const item =
      worstOf(own) ??
      found.find(({ decidedBy }) => decidedBy !== 'verbatim') ??
      found[0] ??
      own[0] ??
      byPath.get(target[0]?.spec.name ?? '');
    if (!item) return [];
    return {
      text: answer.slice(from, end),
      span: { start: from, end },
      citations: cited.map((each) => indexes.get(each) ?? 0),
      ...verdictOn(item, verdicts.get(item.path)),
    };
  });
}
