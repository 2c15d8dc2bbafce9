import { en } from './en/index.ts';
import { fill, type GapsOf, type Phrase, type Wording } from './template.ts';

export type { Language, Phrase, Wording } from './template.ts';
export type MessageKey = keyof typeof en;

type ParamsOf<Key extends MessageKey> = [GapsOf<(typeof en)[Key]>] extends [never]
  ? []
  : [params: Record<GapsOf<(typeof en)[Key]>, NonNullable<Phrase['params']>[string]>];

/** A message of the catalogues. An unknown key, or a gap left unfilled, is a type error. */
export function phrase<Key extends MessageKey>(key: Key, ...[params]: ParamsOf<Key>): Phrase {
  return params ? { key, params } : { key };
}

/** Several sentences as one message. Those that are absent are left out. */
export function together(first: Phrase, ...more: (Wording | undefined | false)[]): Phrase {
  const rest = more.filter((each): each is Wording => !!each);
  return rest.length ? phrase('common.sentences', { all: [first, ...rest] }) : first;
}

/** Words that may not be ours, such as the system's, where a phrase is needed. */
export const asPhrase = (wording: Wording): Phrase =>
  typeof wording === 'string' ? phrase('common.text', { text: wording }) : wording;

export const inEnglish = (wording: Wording): string => fill(wording, en, 'en');

export const phraseIn = (wording: Wording | undefined): Phrase | undefined =>
  typeof wording === 'object' ? wording : undefined;

/** A reason as a claim or a field holds it: in English, with the phrase that other languages are made from. */
export const because = (why: Wording): { reason: string; reasonPhrase?: Phrase } => ({
  reason: inEnglish(why),
  reasonPhrase: phraseIn(why),
});
