const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ％＄．／－￥￡]|(?<=[０-９])[，：](?=[０-９])/g;

/** Full-width digits and signs in their plain form. Offsets stay as they are. */
export function narrow(text: string): string {
  if (!/[\uff04\uff05\uff0d-\uff19\uff21-\uff5a\uffe1\uffe5]/.test(text)) return text;
  return text.replace(FULL_WIDTH, (character) => character.normalize('NFKC'));
}
