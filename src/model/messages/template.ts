export type Language = 'en' | 'zh';

/** A message that is in no language yet: its key in the catalogues, and what goes into its gaps. */
export interface Phrase {
  key: string;
  params?: Record<string, Wording | number | readonly Wording[]>;
}

/** Our own words, or else text that is the same in every language, such as a quote or a file name. */
export type Wording = Phrase | string;

/** A catalogue that has every key of the English one, and no other. */
export type Translation<English> = Record<keyof English, string>;

type Merged<Parts> = Parts extends [infer First, ...infer Rest] ? First & Merged<Rest> : unknown;

/** One catalogue from those of each area. With no prototype it is a plain hash table, which is far quicker to fill. */
export const catalogueOf = <Parts extends object[]>(...parts: Parts): Merged<Parts> =>
  Object.assign(Object.create(null), ...parts);

/**
 * A gap in a template. `{name}` is the value, and a list is joined with commas. `{name:and}`, `{name:or}` and
 * `{name:sentences}` join a list in other ways. `{name:page|pages}` is "1 page" or "1,200 pages", and
 * `{name:=is|are}` is the word alone.
 */
export const GAP = /\{(\w+)(?::([^{}]*))?\}/g;

/** The names of a template's gaps. Braces around anything else, such as `{ "type": "text" }`, are plain text. */
export type GapsOf<Template extends string> = Template extends `${string}{${infer Gap}}${infer Rest}`
  ? NameOf<Gap extends `${infer Name}:${string}` ? Name : Gap> | GapsOf<Rest>
  : never;
type NameOf<Text> = Text extends '' | `${string}${' ' | '"' | ',' | '{' | '.'}${string}` ? never : Text;

const JOINTS: Record<Language, Record<string, string>> = {
  en: { comma: ', ', and: ' and ', or: ' or ', sentences: ' ' },
  zh: { comma: '、', and: '和', or: '或', sentences: '' },
};

function joined(items: string[], style: string, language: Language): string {
  const { comma, [style]: joint } = JOINTS[language];
  if (style === 'sentences' || items.length < 3) return items.filter(Boolean).join(joint);
  return items.slice(0, -1).join(comma) + joint + items.at(-1);
}

function counted(count: number, forms: string): string {
  const [one = '', many = one] = forms.replace(/^=/, '').split('|');
  const word = count === 1 ? one : many;
  return forms.startsWith('=') ? word : `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${word}`.trimEnd();
}

/** Each template cut at its gaps, once: text, a gap's name, its style, text, and so on. A log fills millions. */
const cut = new Map<string, string[]>();

/** Throws if the catalogue lacks a key, or the phrase a value. Only a phrase from a stored file can do that. */
export function fill(wording: Wording, catalogue: Record<string, string>, language: Language): string {
  if (typeof wording === 'string') return wording;
  const say = (each: Wording): string => fill(each, catalogue, language);
  const template = catalogue[wording.key] as string;
  const parts = cut.get(template) ?? template.split(GAP);
  cut.set(template, parts);
  let text = parts[0] as string;
  for (let at = 1; at < parts.length; at += 3) {
    const value = wording.params?.[parts[at] as string] as Wording | number | Wording[];
    const style = parts[at + 1];
    if (typeof value === 'number') text += style === undefined ? value : counted(value, style);
    else text += Array.isArray(value) ? joined(value.map(say), style ?? 'comma', language) : say(value);
    text += parts[at + 2];
  }
  return text;
}
