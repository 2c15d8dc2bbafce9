import { type Field, type FieldItem, type FieldSpec, isSettled } from '../../model/field.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { because, phrase, together } from '../../model/messages/phrase.ts';
import { excerpt } from '../../text/excerpt.ts';
import { sourceSearch } from '../../verify/sources/source-search.ts';
import { staleSources } from '../../verify/sources/stale.ts';
import { markupFindings } from '../../verify/support/claim-findings.ts';
import type { Policy } from '../../verify/support/support.ts';
import { type CitedLine, distinct, withCitations } from '../answer/cited-lines.ts';
import { readFieldLines } from '../answer/lines.ts';
import { slotsOf } from '../answer/slots.ts';
import type { DateOrder } from '../answer/typed-value.ts';
import { assembleValue, fieldOf } from '../assemble.ts';
import { reasonOf } from '../reason.ts';
import type { FieldPlan } from '../schema/plan.ts';
import { claimsOfLines } from './claims.ts';
import { findingsOn } from './findings.ts';
import { passageStating } from './overlooked.ts';
import { checkSlots } from './slots.ts';
import { validate } from './validate.ts';

/** The fields as the answers so far give them. */
export interface FieldsSoFar {
  fields: Map<string, Field>;
  /** As they were before the user's schema checked them. It checks them again when another field changes. */
  items: Map<string, FieldItem[]>;
  narrowed: Finding[];
}

/**
 * The policy for an answer of `field: value` lines, whose claims are its lines. `specs` are the fields that it was
 * asked for. It puts them into `answered`, in place of what an earlier answer gave.
 */
export function fieldPolicy(
  plan: FieldPlan,
  specs: readonly FieldSpec[],
  answered: FieldsSoFar,
  order?: DateOrder,
): Policy {
  return async (...input) => {
    const [answer, positions, sources, { citations, complete, refused, context, now }] = input;
    // What comes before a refusal is not an answer.
    const lines = withCitations(readFieldLines(refused ? '' : answer.text, specs), citations);
    const last = lines.at(-1);
    // An unfinished answer may have stopped inside its last value, or before the next item of its last list.
    const isCut =
      !complete &&
      last &&
      (last.target.some(({ spec }) => spec.list) || !answer.text.includes('\n', last.end));
    const linesOf = (spec: FieldSpec): CitedLine[] => lines.filter(({ target }) => target[0]?.spec === spec);
    const whole = specs.filter((spec) => linesOf(spec).length && !(isCut && last.target[0]?.spec === spec));
    const slots = whole.flatMap((spec) => slotsOf(spec, linesOf(spec)));
    const { items, verdicts, findings, rulings } = await checkSlots(slots, input, order);

    const search = sourceSearch(sources);
    const raws = new Map([...answered.fields].map(([name, { raw }]) => [name, raw]));
    const own = new Map<string, FieldItem[]>();
    for (const spec of specs) {
      const found = items.filter(({ steps }) => steps[0] === spec.name);
      const [first = missing(spec, linesOf(spec), complete)] = found;
      const suggestion =
        first.status === 'not-stated' && first.steps.length === 1 && passageStating(spec, search, context);
      if (suggestion) {
        const [place, quote] = [suggestion.placePhrase ?? suggestion.place, excerpt(suggestion.text)];
        Object.assign(first, { suggestion, ...because(phrase('extract.overlooked', { place, quote })) });
      }
      own.set(spec.name, found.length ? found : [first]);
      if (acceptRetry(answered, spec, own.get(spec.name) as FieldItem[]))
        raws.set(
          spec.name,
          linesOf(spec)
            .map(({ raw }) => raw)
            .join('\n') || null,
        );
    }
    const validated = await validate(plan, answered.items);
    for (const [name, each] of validated.items)
      answered.fields.set(name, fieldOf(each, validated.values.get(name), raws.get(name) ?? null));

    const stands = (name: string): boolean => answered.items.get(name) === own.get(name);
    const final = [...own].flatMap(([name, each]) => (stands(name) && validated.items.get(name)) || each);
    return {
      claims: claimsOfLines(answer.text, citations, lines, slots, final, verdicts),
      findings: [
        ...final.flatMap(findingsOn),
        ...markupFindings(answer),
        ...staleSources(positions, now),
        ...findings,
      ],
      rulings,
      // Each value with no citation has a finding of its own.
      statesFacts: false,
    };
  };
}

function missing({ name }: FieldSpec, lines: CitedLine[], complete: boolean): FieldItem {
  const why = lines.length ? 'cut-inside' : complete ? 'no-line' : 'stopped-before';
  return {
    path: name,
    steps: [name],
    status: 'missing',
    value: null,
    raw: lines.map(({ raw }) => raw).join('\n') || null,
    citations: distinct(lines.flatMap(({ citations }) => citations)),
    ...because(phrase(`extract.${why}`)),
  };
}

/** A later answer replaces an earlier one, unless it says nothing or would cost a list its good items. */
function acceptRetry({ fields, items, narrowed }: FieldsSoFar, spec: FieldSpec, later: FieldItem[]): boolean {
  const { name } = spec;
  const earlier = fields.get(name);
  const losesAll = earlier?.status === 'partial' && assembleValue(spec, later).value === undefined;
  if (earlier && (later[0]?.status === 'missing' || losesAll)) return false;
  const isShorter = earlier?.status === 'partial' && later.length < (earlier.items?.length ?? 0);
  if (isShorter || (earlier?.status === 'conflicting' && later.every(isSettled))) {
    const problem = together(
      phrase(isShorter ? 'extract.was-longer' : 'extract.was-conflicting'),
      reasonOf(earlier),
    );
    const message = phrase('common.located', { name, problem });
    narrowed.push(finding('field-narrowed', { message, path: `fields.${name}` }));
  }
  items.set(name, later);
  return true;
}
