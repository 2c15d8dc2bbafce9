import type { Field } from '../model/field.ts';
import { inEnglish, type Phrase, type Wording } from '../model/messages/phrase.ts';
import { excerpt } from '../text/excerpt.ts';

type Reasoned = Pick<Field, 'reason' | 'reasonPhrase'>;

export const because = (why: Phrase): Reasoned => ({ reason: inEnglish(why), reasonPhrase: why });

export const reasonOf = ({ reason, reasonPhrase }: Reasoned): Wording => reasonPhrase ?? reason ?? '';

/** Fills the `{value}` placeholder of a reason's message. */
export const about = (written: string): { value: string } => ({ value: excerpt(written, 80) });
