import type { Correction } from '../../model/decision.ts';
import { CitetrailError } from '../../model/error.ts';
import { type FieldItem, type FieldSpec, itemsOf, type Steps, specAt } from '../../model/field.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { type CheckedCitation, isInPlace, type Passage } from '../../model/report.ts';
import type { Source } from '../../sources/open.ts';
import type { Verdict } from '../../verify/position/verdict.ts';
import type { Policy } from '../../verify/support/support.ts';
import { type VerifyOptions, verifyWith } from '../../verify/verify.ts';
import type { CitedLine } from '../answer/cited-lines.ts';
import type { LineTarget } from '../answer/lines.ts';
import { slotsOf } from '../answer/slots.ts';
import { saysNotStated } from '../answer/values.ts';
import { assembleValue, worstOf } from '../assemble.ts';
import { checkSlots } from '../check/slots.ts';
import type { SavedRun } from './open.ts';

const NOWHERE = { start: 0, end: 0 };

/**
 * Reads what a person typed for the value at `path`, and checks it as the model's own would be. Without a `passage`,
 * it is held against the quotes that the model gave.
 */
export async function checkCorrection(
  run: SavedRun,
  index: number,
  { path, value, passage }: { path: string; value: string; passage?: Passage },
  options: VerifyOptions = {},
): Promise<Correction> {
  const items = Object.entries(run.rows[index]?.fields ?? {}).flatMap(([name, field]) =>
    itemsOf(name, field),
  );
  const item = items.find((each) => each.path === path);
  const spec = item && specAt(run.specs, item.steps);
  if (!item || !spec)
    throw new CitetrailError('invalid-option', phrase('extract.no-such-value', { path }), {
      next: phrase('extract.no-such-value.next'),
    });
  const text = value.trim();
  if (saysNotStated(text, spec, true)) return { text, value: null, status: 'not-stated' };

  const passages = passage
    ? [passage]
    : item.citations.filter(isInPlace).flatMap((each) => each.passage ?? []);
  let checked: FieldItem[] = [];
  const policy: Policy = async (answer, _, sources, settings) => {
    const positions = passages.map((each) => positionOf(each, sources));
    const citations = positions.map(citationOf);
    // The other values of the field say which record this one belongs to.
    const own = items.filter(({ steps, raw }) => steps[0] === item.steps[0] && (raw || steps === item.steps));
    const lines = own.map(
      (each): CitedLine => ({
        ...NOWHERE,
        from: 0,
        target: targetOf(run.specs, each.steps),
        ...(each === item ? { raw: text, citations } : { raw: each.raw ?? '', citations: each.citations }),
      }),
    );
    const line = lines[own.indexOf(item)] as CitedLine;
    const slots = slotsOf(line.target[0]?.spec as FieldSpec, lines).filter(
      ({ steps, given }) =>
        given[0]?.line === line &&
        item.steps.every((step, at) => typeof step === 'number' || step === steps[at]),
    );
    const result = await checkSlots(
      slots.map((slot) => ({ ...slot, isCorrection: true })),
      [answer, positions, sources, { ...settings, citations }],
      run.dates,
    );
    checked = result.items;
    return { claims: [], findings: [], rulings: [], statesFacts: false };
  };
  const [exchange] = (await run.answers(index)).exchanges;
  await verifyWith(policy, { request: { messages: [] }, ...exchange, response: { content: [] } }, options);

  const typed = assembleValue(spec, checked, (each) => each.value ?? each.proposed, item.steps.length).value;
  const { status, reason, reasonPhrase } = checked.find((each) => each.status === 'invalid') ??
    worstOf(checked) ?? { status: 'found' };
  return {
    text,
    value: typed instanceof Date ? typed.toJSON() : typed,
    passage: passages[0],
    status,
    reason,
    reasonPhrase,
  };
}

function targetOf(specs: readonly FieldSpec[], steps: Steps): LineTarget {
  return steps.flatMap((step, at) => {
    const [spec, index] = [specAt(specs, steps.slice(0, at + 1)), steps[at + 1]];
    return typeof step === 'string' && spec
      ? { spec, index: typeof index === 'number' ? index : undefined }
      : [];
  });
}

/** The passage comes from a page that a person used, so it is looked up in the source like any quote. */
function positionOf(passage: Passage, sources: Source[]): Verdict {
  const { text, range } = passage;
  const source = sources[passage.source ?? 0];
  const location =
    (range && source?.body?.check(text, range)?.location) ?? source?.body?.find(text, range?.start ?? 0);
  return source && location
    ? {
        position: 'exact',
        passage: { ...passage, text: location.text },
        at: { source, location },
        findings: [],
      }
    : { position: 'missing', findings: [] };
}

function citationOf({ position, passage }: Verdict): CheckedCitation {
  const type = 'selection';
  return { type, position, passage, path: '', span: NOWHERE, raw: { type, cited_text: passage?.text } };
}
