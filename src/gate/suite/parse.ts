import * as v from 'valibot';
import { isRecord } from '../../model/api.ts';
import { refuseCutValues } from './cut-values.ts';
import { Mistake, type Path, quoted, suggest } from './mistake.ts';
import { checkReferences } from './references.ts';
import { SUITE_VERSION, type Suite, suiteShape } from './shape.ts';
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

const NOUNS: Record<string, string> = {
  array: 'a list',
  strict_object: 'keys with values',
  record: 'keys with values',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};

/** Throws a Mistake for the first fault. */
export function parseSuite(text: string): Suite {
  const value = parseYaml(text);
  if (!isRecord(value)) {
    const problem = value === undefined ? 'The suite is empty.' : 'This is not a suite: it has no "cases".';
    throw new Mistake([], problem, '`citetrail gate --init` writes a starter.');
  }
  // In JSON, every comma outside a string is meant.
  if (!/^\s*\{/.test(text)) refuseCutValues(text);
  const { formatVersion } = value;
  if (typeof formatVersion === 'number' && formatVersion > SUITE_VERSION) {
    const problem = `The suite has format version ${formatVersion}.`;
    throw new Mistake(['formatVersion'], problem, 'Upgrade citetrail to read it.');
  }
  const issues = v.safeParse(suiteShape, value).issues?.map((issue) => innermost(issue, []));
  // A misspelt key also leaves the right one missing, and the spelling is the cause.
  const first = issues?.find(({ issue }) => issue.expected === 'never') ?? issues?.[0];
  if (first) throw explain(first.issue, first.path);
  checkReferences(value as Suite);
  return value as Suite;
}

/** Of the alternatives of a union, the one that the value came nearest to. */
function innermost(issue: Issue, above: Path): { issue: Issue; path: Path } {
  const path = [...above, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  const options = issue.issues ?? [];
  const nearest =
    options.find(({ expected }) => expected === 'never') ??
    options.find((each) => each.path || each.kind === 'validation');
  return nearest ? innermost(nearest, path) : { issue, path };
}

function explain({ kind, expected, input, message, path: steps }: Issue, path: Path): Mistake {
  const name = quoted(path.findLast((step) => typeof step === 'string'));
  if (steps?.at(-1)?.origin === 'key' && Array.isArray(steps.at(-1)?.input)) {
    const owner = path.slice(0, -1);
    const problem = `${quoted(owner.findLast((step) => typeof step === 'string'))} cannot hold a list here.`;
    return new Mistake(owner, problem, 'Write each part as "name: value".');
  }
  if (expected === 'never') {
    const keys = shapesAt(path.slice(0, -1)).flatMap(({ entries = {} }) => Object.keys(entries));
    const misplaced = path.at(-3) === 'cases' && (input === 'answer' || input === 'cites');
    const fix = misplaced ? 'Indent it under "expect".' : suggest(String(input), keys);
    return new Mistake(path, `${quoted(input)} is not a key here.`, fix);
  }
  if (steps?.at(-1)?.origin === 'key') return new Mistake(path, `${name} is missing.`, `Add ${name} here.`);
  const isEmpty = input === null || (typeof input === 'string' ? !input.trim() : Object(input).length === 0);
  const shown = Array.isArray(input) ? 'a list' : isRecord(input) ? NOUNS.record : quoted(input);
  const problem = isEmpty ? `${name} is empty.` : `${name} cannot be ${shown}.`;
  if (kind === 'validation') return new Mistake(path, problem, message);
  const shapes = shapesAt(path);
  const names = shapes.flatMap(({ options = [] }) => options.filter((each) => typeof each === 'string'));
  if (names.length) return new Mistake(path, problem, suggest(typeof input === 'string' ? input : '', names));
  const nouns = [...new Set(shapes.flatMap(({ type }) => NOUNS[type] ?? []))];
  const fix = nouns.includes('text')
    ? 'Give text, in quotes if it has ": " or starts with a bracket.'
    : `Give ${nouns.join(' or ') || expected}.`;
  return new Mistake(path, problem, fix);
}

function shapesAt(path: Path): Shape[] {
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
