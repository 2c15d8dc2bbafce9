/** What a language needs, to read a field's value and to state it as a sentence. Patterns ignore letter case. */
export interface FieldLanguage {
  /** Each of these is tried in both languages, since a field's name and its document may differ. */
  patterns: Record<FieldPattern, RegExp>;
  /** "The price of Bolt is $5." */
  is(label: string, value: string, subject?: string): string;
  /** "The parties include Acme." */
  includes(label: string, value: string, subject?: string): string;
  /** "This is about pets." */
  isAbout(label: string): string;
  /** "Pets are not allowed", from "pets allowed" and no. */
  answers(label: string, yes: boolean, subject?: string): string;
}

export type FieldPattern =
  /** The whole of a value, or its start. */
  | 'yes'
  | 'no'
  | 'notStated'
  | 'denial'
  /** In a field's name or description. `inUnit` and `unitLast` capture the unit. */
  | 'summary'
  | 'birth'
  | 'inUnit'
  | 'unitLast'
  /** After a bare number: what it counts, as in "30 widgets". */
  | 'counted'
  /** The whole name of a column that only says which record it is. */
  | 'nameColumn'
  /** At the end of a name or a heading: a word that says nothing of its topic. */
  | 'clauseWord'
  /** Between a label and its value, and just before a label. */
  | 'link'
  | 'beforeLabel';
