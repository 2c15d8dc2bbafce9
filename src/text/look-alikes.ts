// NFKC as a whole is wrong here: it turns 10² into 102, and it misses the simplified radicals.

/** Ligatures, Kangxi radicals, Arabic presentation forms, full-width forms, the ellipsis, micro and sara am. */
const SAFE_COMPATIBILITY =
  /[\ufb00-\ufdff\ufe30-\ufeff\u2f00-\u2fdf\uff01-\uffee\u2026\u00b5\u0e33\u0132\u0133]/;

/** Each entry is a form followed by the character that it stands for. */
const PAIRS = [
  `‘' ’' ‚' ‛' ʼ' “" ”" „" ‟" ‐- ‑- ‒- –- —- ―- −-`,
  // PDF writers emit CJK Radicals Supplement characters for ideographs that share their glyph.
  '⺁厂 ⺇几 ⺋㔾 ⺎兀 ⺏尣 ⺐尢 ⺒巳 ⺓幺 ⺕彐 ⺘扌 ⺙攵 ⺛旡 ⺝月 ⺞歺 ⺟母 ⺠民 ⺡氵 ⺨犭 ⺩王 ⺪疋 ⺫目 ⺬示',
  '⺮竹 ⺯糹 ⺰纟 ⺶羊 ⺹耂 ⺼肉 ⺽臼 ⺾艹 ⻁虎 ⻂衤 ⻃覀 ⻄西 ⻅见 ⻆角 ⻈讠 ⻉贝 ⻊足 ⻋车 ⻌辶 ⻏阝 ⻐钅 ⻑長',
  '⻒镸 ⻓长 ⻔门 ⻗雨 ⻘青 ⻙韦 ⻚页 ⻛风 ⻜飞 ⻝食 ⻠饣 ⻡首 ⻢马 ⻣骨 ⻤鬼 ⻥鱼 ⻦鸟 ⻧卤 ⻨麦 ⻩黄 ⻪黾 ⻫斉',
  '⻬齐 ⻭歯 ⻮齿 ⻯竜 ⻰龙 ⻱龜 ⻲亀 ⻳龟 ⼾户 戶户 ⿊黑 ⿈黃',
]
  .join(' ')
  .split(' ');

const plain = new Map(PAIRS.map((pair) => [pair.charAt(0), pair.slice(1)]));

/** The plain form of one character, with any accent as a separate mark. */
export function plainForm(character: string): string {
  return plain.get(character) ?? character.normalize(SAFE_COMPATIBILITY.test(character) ? 'NFKD' : 'NFD');
}
