import { checkCorrection, openRun, valuesOf } from '../../../extract/saved/index.ts';
import { isAboutUnseenText, isSettled } from '../../../model/field.ts';
import { inEnglish, phrase } from '../../../model/messages/phrase.ts';
import type { MaterialOptions } from './log.ts';
import { type Material, type ReviewItem, unanswered } from './material.ts';

const GUESSED = { message: inEnglish(phrase('extract.why.offline')), phrase: phrase('extract.why.offline') };

/** The values of a saved run, with the statuses that they had when it was saved. */
export async function runMaterial(path: string, { checks, onError }: MaterialOptions): Promise<Material> {
  const run = await openRun(path);
  const items = run.rows.flatMap((row, record) => {
    const failure = row.sha256 === undefined && row.findings[0];
    if (failure) onError(unanswered(row.document, failure));
    return (failure ? [] : valuesOf(row)).map(({ subject, item }): ReviewItem => {
      const { path, status, citations, suggestion } = item;
      const concern =
        row.findings.find((each) => each.path === `fields.${path}` && each.severity !== 'note') ??
        (status === 'not-stated' ? row.findings.find(isAboutUnseenText) : undefined) ??
        (row.offline && GUESSED);
      const value = item.value ?? item.proposed ?? subject.text;
      const readAs = typeof value === 'string' ? value : JSON.stringify(value);
      return {
        ...{ subject, status, citations, suggestion, record },
        name: row.document,
        reason: item.reason ?? concern?.message,
        reasonPhrase: item.reason ? item.reasonPhrase : concern?.phrase,
        readAs: readAs === subject.text ? undefined : readAs,
        isDoubted: (concern ?? suggestion) !== undefined,
        isBlank: !isSettled(item) && item.proposed === undefined,
      };
    });
  });
  return {
    kind: 'run',
    items,
    exchange: async ({ record }) => (await run.answers(record)).exchanges[0],
    check: ({ record, subject }, value, passage) =>
      checkCorrection(run, record, { path: subject.field ?? '', value, passage }, checks),
  };
}
