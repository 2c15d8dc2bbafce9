/** What the checks know of a language, beyond its words. Each pattern expects the text that `withGrammar` gives. */
export interface Grammar {
  /** Does a clause say that the sources do not tell? "The lease does not allow pets" is a fact instead. */
  abstains(clause: string): boolean;
  /** The words that make a clause talk about the conversation, a pleasantry, a disclaimer, or advice on where to ask. */
  remarkIn(clause: string): RegExpExecArray | undefined;
  /** Where one clause ends and the next begins. Global. */
  clauseBreak: RegExp;
  /** A semicolon that ends a rule, rather than leading to its proviso. */
  clauseEnd: RegExp;
  /** A clause that turns against the one before. */
  contrast: RegExp;
  /** Words at the start of a clause that add nothing to it: "However", "Please note that". */
  opener: RegExp;
  /** Words at the start of a clause that only tell who says it: "According to the lease,", "I can confirm that". */
  attributionIn(clause: string): RegExpExecArray | undefined;
  /** A clause that only sets the case for another, whatever verb it has: "If you go over". */
  supposition: RegExp;
  /** One that may do so: "For adults". */
  frame: RegExp;
  /** A verb that leaves no doubt that something is stated. */
  assertion: RegExp;
  /** A word of permission or duty, which makes a fact even of a lead-in. */
  ruling: RegExp;
  /** Where an indirect question starts. */
  embeddedQuestion: RegExp;
  /** A verb or the like, which tells a statement from a label. */
  statement: RegExp;
  /** A lead-in that only points ahead, so that a figure in it comes from the question: "Here's what 3 years gets you:". */
  pointer: RegExp;
  /** A heading that asks or supposes, whatever verb it has: "What you can do". */
  topic: RegExp;
  /** A bare answer. Its first group is set for a yes. */
  yesOrNo: RegExp;
  /** The same before a comma, as its first group. */
  reply: RegExp;
  /** The start or the end of a question. */
  asking: RegExp;
  /** A question as the statement that a yes would make. */
  asStatement(question: string): string;
  /** A plain order to reply, just before the words of the reply: not "if the rent is 900, reply". */
  order: RegExp;
  /** The user says who they are. The first group that is set holds it. */
  speaker: RegExp;
  /** How the reader is told that, and what to call the user. */
  youAre(who: string): string;
  you: string;
  /** A claim speaks to the user. */
  addressee: RegExp;
  /** Tells the reader that the premise is the answer's own claims, which a summary may put loosely. */
  inSummary: string;
  /** A term and its meaning, as the named groups `term` and `meaning`. They are global, and match the text as written. */
  definitions: RegExp[];
  /** A word that points back to an earlier sentence. */
  pronoun: RegExp;
  /** A condition or an exception, whole. Global. */
  condition: RegExp;
  /** Where a second condition is joined to the first. */
  conjunct: RegExp;
  /** Does a condition limit only the words that come after it? `before` is the sentence up to it. */
  looksAhead(condition: string, before: string): boolean;
  /** A condition that cannot be mere background. */
  proviso: RegExp;
  /** Words that make a rule of different strengths, by the kind of rule. */
  force: Record<'permitted' | 'advised' | 'required' | 'forbidden', RegExp>;
  /** A denial. Global. */
  negation: RegExp;
  /** Wording in which the one who acts comes second. */
  passive: RegExp;
  /** An answer tells its reader that the sources disagree, or that one is out of date. */
  sourcesDiffer: RegExp;
  outOfDate: RegExp;
  /** What an answer calls its sources. */
  sourceWord: RegExp;
}
