import * as v from 'valibot';
import { isRecord } from '../../model/api.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { refuseCutValues } from './cut-values.ts';
import { clipped, type KeyPath, Mistake, suggest } from './mistake.ts';
import { checkReferences } from './references.ts';
import { type ShapeFix, SUITE_VERSION, type Suite, suiteShape } from './shape.ts';
import { parseYaml } from './yaml.ts';

type Issue = v.BaseIssue<unknown>;
/** What we read of a valibot schema, to learn which keys and values it takes. */
interface Shape {
  type: string;
  entries?: Record<string, Shape>;
  wrapped?: Shape;
  item?: Shape;
  value?: Shape;
  options?: readonly (Shape | string)[];
}

const NOUNS: Record<string, Phrase> = {
  array: phrase('gate.noun.list'),
  strict_object: phrase('gate.noun.map'),
  record: phrase('gate.noun.map'),
  number: phrase('gate.noun.number'),
  boolean: phrase('gate.noun.boolean'),
};

/** Throws a Mistake for the first fault. */
export function parseSuite(text: string): Suite {
  const value = parseYaml(text);
  if (!isRecord(value)) {
    const problem = value === undefined ? phrase('gate.suite-empty') : phrase('gate.not-a-suite');
    throw new Mistake([], problem, phrase('gate.not-a-suite.fix'));
  }
  // JSON quotes all its text, so no value in it can be cut short.
  if (!/^\s*\{/.test(text)) refuseCutValues(text);
  const { formatVersion } = value;
  if (typeof formatVersion === 'number' && formatVersion > SUITE_VERSION) {
    const problem = phrase('gate.suite-version', { version: formatVersion });
    throw new Mistake(['formatVersion'], problem, phrase('gate.upgrade'));
  }
  const issues = v.safeParse(suiteShape, value).issues?.map((issue) => innermost(issue, []));
  // A misspelt key also leaves the right one missing, and the spelling is the cause.
  const first = issues?.find(({ issue }) => issue.expected === 'never') ?? issues?.[0];
  if (first) throw explain(first.issue, first.path);
  checkReferences(value as Suite);
  return value as Suite;
}

/** Of the alternatives of a union, the one that the value came nearest to. */
function innermost(issue: Issue, above: KeyPath): { issue: Issue; path: KeyPath } {
  const path = [...above, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  const options = issue.issues ?? [];
  const nearest =
    options.find(({ expected }) => expected === 'never') ??
    options.find((each) => each.path || each.kind === 'validation');
  return nearest ? innermost(nearest, path) : { issue, path };
}

function explain({ kind, expected, input, message, path: steps }: Issue, path: KeyPath): Mistake {
  const name = clipped(path.findLast((step) => typeof step === 'string'));
  if (steps?.at(-1)?.origin === 'key' && Array.isArray(steps.at(-1)?.input)) {
    const owner = path.slice(0, -1);
    const problem = phrase('gate.list-for-map', {
      name: clipped(owner.findLast((step) => typeof step === 'string')),
    });
    return new Mistake(owner, problem, phrase('gate.list-for-map.fix'));
  }
  if (expected === 'never') {
    const keys = shapesAt(path.slice(0, -1)).flatMap(({ entries = {} }) => Object.keys(entries));
    const misplaced = path.at(-3) === 'cases' && (input === 'answer' || input === 'cites');
    const fix = misplaced ? phrase('gate.under-expect') : suggest(String(input), keys);
    return new Mistake(path, phrase('gate.unknown-key', { name: clipped(input) }), fix);
  }
  if (steps?.at(-1)?.origin === 'key')
    return new Mistake(path, phrase('gate.key-missing', { name }), phrase('gate.key-missing.fix', { name }));
  const isEmpty = input === null || (typeof input === 'string' ? !input.trim() : Object(input).length === 0);
  const problem = isEmpty
    ? phrase('gate.key-empty', { name })
    : phrase('gate.key-cannot-be', { name, value: describe(input) });
  // The message of each of our own validations is the key of its fix.
  if (kind === 'validation') return new Mistake(path, problem, phrase(message as ShapeFix));
  const shapes = shapesAt(path);
  const names = shapes.flatMap(({ options = [] }) => options.filter((each) => typeof each === 'string'));
  if (names.length) return new Mistake(path, problem, suggest(typeof input === 'string' ? input : '', names));
  const types = [...new Set(shapes.map(({ type }) => type))];
  if (types.includes('string')) return new Mistake(path, problem, phrase('gate.give-text'));
  const nouns = types.flatMap((type) => NOUNS[type] ?? []);
  return new Mistake(path, problem, phrase('gate.give', { nouns: nouns.length ? nouns : String(expected) }));
}

function describe(value: unknown): Phrase {
  if (Array.isArray(value)) return phrase('gate.noun.list');
  return isRecord(value) ? phrase('gate.noun.map') : phrase('gate.quoted', { text: clipped(value) });
}

function shapesAt(path: KeyPath): Shape[] {
  const alternatives = (shape?: Shape): Shape[] => {
    if (shape?.type === 'union') return (shape.options as Shape[]).flatMap(alternatives);
    return shape?.wrapped ? alternatives(shape.wrapped) : shape ? [shape] : [];
  };
  return path.reduce(
    (shapes, step) =>
      shapes.flatMap(({ entries, item, value }) =>
        alternatives(typeof step === 'number' ? item : (entries?.[step] ?? value)),
      ),
    [suiteShape as Shape],
  );
}
