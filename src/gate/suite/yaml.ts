import * as yaml from 'js-yaml';
import { isRecord } from '../../model/api.ts';
import { defaultLimits } from '../../model/limits.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { Mistake } from './mistake.ts';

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
      throw new Mistake([], phrase('gate.aliases'), phrase('gate.aliases.fix'));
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
    throw new Mistake(
      (error.mark?.line ?? 0) + 1,
      phrase('gate.yaml', { reason: error.reason }),
      fixFor(error, text),
    );
  }
  if (documents.length < 2) return documents[0];
  throw new Mistake([], phrase('gate.several'), phrase('gate.several.fix'));
}

function fixFor({ reason }: yaml.YAMLException, text: string): Phrase {
  if (/^```/m.test(text)) return phrase('gate.yaml.fence');
  if (/duplicate/.test(reason)) return phrase('gate.yaml.duplicate');
  if (/\btab/.test(reason)) return phrase('gate.yaml.tab');
  if (/escape/.test(reason)) return phrase('gate.yaml.escape');
  // These come from a web page or a Chinese keyboard, and look like the ": " that YAML needs.
  return phrase(/^[\s-]*\w+(?:：|:[\u00a0\u3000])/m.test(text) ? 'gate.yaml.colon' : 'gate.yaml.fix');
}
