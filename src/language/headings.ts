import { englishHeadline } from './en/headings.ts';
import { isChinese, withGrammar } from './grammar.ts';
import { once } from './word-lists.ts';
import { chineseHeadline } from './zh/headings.ts';

const [english, chinese] = [once(() => new RegExp(englishHeadline)), once(() => new RegExp(chineseHeadline))];

/** Does a heading state something although it is no sentence, as "Free parking" and "Deposit refundable" do? */
export function isHeadline(heading: string): boolean {
  return (isChinese(heading) ? chinese : english)().test(withGrammar(heading).text);
}
