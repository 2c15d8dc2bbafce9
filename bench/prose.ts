// Seeded synthetic prose, so that no run is tuned to one text.

export type Language = 'English' | 'Chinese';

const WORDS = {
  English: (
    'tenant landlord supplier customer premises deposit notice invoice payment delivery warranty schedule repair ' +
    'insurance liability agreement period service goods interest renewal consent approval record audit report ' +
    'shall provide maintain return review submit within before after under the of for with each any written annual'
  ).split(' '),
  Chinese: (
    '甲方 乙方 供应商 客户 房屋 押金 通知 发票 付款 交付 保修 附件 维修 保险 责任 合同 期限 服务 货物 利息 续约 同意 ' +
    '批准 记录 审计 报告 应当 提供 维护 退还 审查 提交 之前 之后 根据 的 为 与 每项 任何 书面 年度'
  ).split(' '),
};

export function random(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Sentences, each with a figure and its trailing space, of `bytes` in UTF-8 in all. */
export function prose(bytes: number, language: Language = 'English', seed = 1): string[] {
  const next = random(seed);
  const words = (count: number) =>
    Array.from({ length: count }, () => WORDS[language][next(WORDS[language].length)]);
  const sentences: string[] = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(sentences.at(-1))) {
    const [head, figure, tail] = [words(5 + next(6)), 2 + next(900), words(3 + next(5))];
    sentences.push(
      language === 'English'
        ? `The ${head.join(' ')} ${figure} days ${tail.join(' ')}. `
        : `${head.join('')}${figure}日${tail.join('')}。`,
    );
  }
  return sentences;
}
