import type { FieldLanguage } from '../fields-type.ts';

const OPENING_VERB = /^(is|are|was|has|have|can|may|must|does|do|will) (.+)/;
const INNER_VERB = /^(.+?) (is|are|was|has|have|can|may|must|will) (.+)/;
/** The last word of "pets allowed" or "deposit refundable". */
const STATE = /^(?:(.+) )?(\w{3,}(?:ed|able|ible|ive|ory)|paid|due|free|optional|confidential)$/;
/** "Renews" and "allows pets", but not "pets" or "sales tax". */
const VERB_WITH_S =
  /^((?:auto(?:matically)?[ -])?(?:renew|allow|permit|require|include|contain|cover|expire|terminate|survive|need|grant|limit))s\b(.*)/;
const HAS_SUBJECT = /^(?:the|an?|it|there|this|either|each) /;

const be = (noun: string): string => (/[^su]s$/.test(noun) ? 'are' : 'is');
const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const topicOf = (label: string, subject?: string): string => `The ${label}${subject ? ` of ${subject}` : ''}`;

function clauseOf(label: string, yes: boolean, subject = 'it'): string {
  const not = yes ? '' : ' not';
  const verbOf = (verb: string): string => (/^ha/.test(verb) && !yes ? `${verb} no` : verb + not);
  const [, verb, rest = ''] = OPENING_VERB.exec(label) ?? [];
  // A whole question has a subject of its own: "is the deposit refundable".
  if (verb && (HAS_SUBJECT.test(rest) || (/^(?:is|are|was)$/.test(verb) && STATE.exec(rest)?.[1]))) {
    const [, own, predicate] = STATE.exec(rest) ?? /^((?:it|there)|\w+ \w+) (.+)/.exec(rest) ?? [];
    if (own) return `${own} ${verbOf(verb)} ${predicate}`;
  }
  if (verb) return `${subject} ${verbOf(verb)} ${rest}`;
  const [, own, inner, predicate] = INNER_VERB.exec(label) ?? [];
  if (inner) return `${own} ${verbOf(inner)} ${predicate}`;
  const [, stem, object] = VERB_WITH_S.exec(label) ?? [];
  if (stem) return `${subject} ${yes ? `${stem}s` : `does not ${stem}`}${object}`;
  const [, noun = subject, state] = STATE.exec(label) ?? [];
  if (state) return `${noun} ${be(noun)}${not} ${state}`;
  if (/^auto(?:matic)?[ -]?renew$/.test(label))
    return `${subject} ${yes ? 'renews' : 'does not renew'} automatically`;
  return `there ${be(label)} ${yes ? '' : 'no '}${label}${subject === 'it' ? '' : ` for ${subject}`}`;
}

export const englishFields: FieldLanguage = {
  patterns: {
    yes: /^(?:yes|true)(?![\p{L}-]| ?(?:\/|or|and) ?(?:no|false))/iu,
    no: /^(?:no|false)(?=$|\s*[,;:(—–-]|\.(?!\s*\d))/iu,
    notStated:
      /^[(（[]?(?:(?:not|none)[ _-](?:explicitly )?(?:stated|specified|mentioned|found|given|provided|listed|filled in)\b|(?:n\/a|not[ _-](?:available|applicable)|unknown|unspecified|null|tb[cd])[)）\]]?$)/iu,
    denial: /^not\b/iu,
    summary: /summar(?:y|i[sz]e)|synopsis|in your own words/iu,
    birth: /birth|\bborn\b|\bdob\b/iu,
    inUnit: /\bin ((?:business |working )?[a-z]+)\b/iu,
    unitLast: /(?<!\bper |\b(?:in|of) the )\b((?:business |working )?[a-z]{2,})$/iu,
    counted: /^ (?!(?:per|for|and|from|each|with|after|before|plus)\b)[a-z]{3}/u,
    nameColumn: /^(?:full |legal )?name$/iu,
    clauseWord: / (?:clause|provisions?|terms)$/iu,
    link: /\s*(?::|(?<!: ?)=)(?!\/|(?<=\d.)\d)\s*|\s(?:is|are|was|were|of|(?:shall|will) be|amounts to|totals):?\s/iu,
    beforeLabel:
      /[.,;|]\s|[|\n\t]|\sand\s(?=(?:the|an?)\s)|(?<!\b(?:of|on|in|for|to|at|from|by|than|if|under))\s(?=(?:the|an?)\s)|^(?:the|an?|this)\s/iu,
  },
  is: (label, value, subject) => `${topicOf(label, subject)} ${be(label)} ${value}.`,
  includes: (label, value, subject) =>
    `${topicOf(label, subject)} include${be(label) === 'is' ? 's' : ''} ${value}.`,
  isAbout: (label) => `This is about ${label}.`,
  answers: (label, yes, subject) => `${capitalized(clauseOf(label, yes, subject))}.`,
};
