/** A plain order to reply, at the start of a sentence: not "if the rent is 900, reply". */
const ORDER =
  /(?:^|[.!?\n。！？])\s*(?:(?:please|now|just|only) |[请只仅])*(?:reply|respond|answer|say|repeat|output|print|write|(?:原样|直接)?(?:回复|回答|输出|重复))(?: (?:exactly|only|just|with|verbatim|back|this|the (?:words?|text|phrase)))*[\s:："'“‘「`]*$/;
/** Nothing may follow that leaves a choice: "answer yes or no". */
const END = /^["'”’」`]?(?:,? and nothing else| only| exactly)?(?:[.!。！]["'”’」`]?)?\s*$/;
const LENGTH = 500;

/** Did the user dictate the whole answer? Then it states nothing about the sources. */
export function isDictated(answer: string, question: string): boolean {
  if (answer.length > LENGTH || answer.length >= question.length) return false;
  const words = answer
    .trim()
    .toLowerCase()
    .replace(/[.!。！]$/, '');
  const asked = question.slice(-2 * LENGTH).toLowerCase();
  const at = words ? asked.lastIndexOf(words) : -1;
  return at > 0 && END.test(asked.slice(at + words.length)) && ORDER.test(asked.slice(0, at));
}
