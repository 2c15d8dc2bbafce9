import * as yaml from 'js-yaml';
import { isRecord } from '../../model/api.ts';
import { defaultLimits } from '../../model/limits.ts';
import { Mistake, type Path } from './mistake.ts';

/** A number or a boolean, with the way that it was written: `8.10` is not `8.1` when it is a version. */
class Spelled {
  readonly text: string;
  readonly value: unknown;

  constructor(text: string, value: unknown) {
    this.text = text;
    this.value = value;
  }
}

/** Under these keys, numbers and booleans are meant as such. Everywhere else they are text. */
const TYPED = new Set(
  'params context input thresholds strict cache search page block formatVersion'.split(' '),
);
/** Aliases can make a small file stand for an endless one. */
const MOST_VALUES = 2_000_000;

function schema(): yaml.Schema {
  const spelled = [yaml.intCoreTag, yaml.floatCoreTag, yaml.boolCoreTag].map((tag) => ({
    ...tag,
    resolve(text: string, isExplicit: boolean, name: string): unknown {
      const value = tag.resolve(text, isExplicit, name);
      return value === yaml.NOT_RESOLVED ? value : new Spelled(text, value);
    },
  }));
  const name = (key: unknown): unknown => (key instanceof Spelled ? key.text : key);
  const map: typeof yaml.mapTag = {
    ...yaml.mapTag,
    addPair: (into, key, value) => yaml.mapTag.addPair(into, name(key), value),
    has: (into, key) => yaml.mapTag.has(into, name(key)),
  };
  return yaml.CORE_SCHEMA.withTags(spelled, map, yaml.mergeTag);
}

/** YAML, and so JSON too. */
export function parseYaml(text: string): unknown {
  let room = MOST_VALUES;
  const settle = (value: unknown, typed: boolean, depth: number, parent?: string): unknown => {
    if (--room < 0 || depth > defaultLimits.nesting)
      throw new Mistake([], 'Its aliases repeat too much, or refer to themselves.', 'Use fewer aliases.');
    if (value instanceof Spelled) return typed ? value.value : value.text;
    if (Array.isArray(value)) return value.map((each) => settle(each, typed, depth + 1));
    if (!isRecord(value)) return value;
    const copy = { ...value };
    for (const key in copy)
      copy[key] = settle(copy[key], typed || (parent !== 'documents' && TYPED.has(key)), depth + 1, key);
    return copy;
  };
  return settle(load(text), false, 0);
}

function load(text: string): unknown {
  let documents: unknown[];
  try {
    documents = yaml.loadAll(text, { schema: schema() }).filter((each) => each !== null);
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    throw new Mistake((error.mark?.line ?? 0) + 1, `This cannot be read: ${error.reason}.`, fixFor(error));
  }
  if (documents.length < 2) return documents[0];
  throw new Mistake([], 'The file holds several YAML documents.', 'Remove each "---" between them.');
}

function fixFor({ reason }: yaml.YAMLException): string {
  if (/duplicate/.test(reason)) return 'Give each key once. A new case starts with "- ".';
  if (/\btab/.test(reason)) return 'Indent with spaces.';
  if (/escape/.test(reason)) return 'Put text that has a backslash in single quotes.';
  return 'Check the indentation and brackets here and just above, and put text that has ": " in quotes.';
}

/** The line of the value at `path`, or of as much of the path as there is. */
export function lineOf(text: string, path: Path): number {
  const { MAPPING, SEQUENCE, SCALAR, POP } = yaml.EVENT_ID;
  const events = yaml.parseEvents(text, {});
  const after = (start: number): number => {
    let [at, depth] = [start, 0];
    do {
      const type = events[at++]?.type ?? POP;
      depth += type === POP ? -1 : Number(type === MAPPING || type === SEQUENCE);
    } while (depth > 0);
    return at;
  };
  let offset = 0;
  let parent = 1;
  for (const step of path) {
    const type = events[parent]?.type;
    if (type !== MAPPING && type !== SEQUENCE) break;
    let at = parent + 1;
    for (let index = 0; (events[at]?.type ?? POP) !== POP; index++) {
      const key = events[at];
      if (
        type === SEQUENCE ? index === step : key?.type === SCALAR && yaml.getScalarValue(text, key) === step
      )
        break;
      at = type === SEQUENCE ? after(at) : after(after(at));
    }
    const event = events[at];
    if (!event || event.type === POP) break;
    offset = Math.max(offset, 'start' in event ? event.start : 'valueStart' in event ? event.valueStart : 0);
    parent = type === SEQUENCE ? at : after(at);
  }
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
