import type { Field } from '../model/field.ts';
import type { Wording } from '../model/messages/phrase.ts';
import { excerpt } from '../text/excerpt.ts';

type Reasoned = Pick<Field, 'reason' | 'reasonPhrase'>;

export const reasonOf = ({ reason, reasonPhrase }: Reasoned): Wording => reasonPhrase ?? reason ?? '';

/** The parameters for a message that has a `{value}` gap. */
export const about = (written: string): { value: string } => ({ value: excerpt(written, 80) });
