import { expect, test } from 'vitest';
import {
  atBlocks,
  atChars,
  blockDoc,
  exchange,
  pdfDoc,
  quoting,
  says,
  textDoc,
} from '../../test/exchanges.ts';
import { makePdf } from '../../test/pdfs.ts';
import { translated } from '../model/messages/translate.ts';
import { verify } from './verify.ts';

const LEASE = '第一条 租金\n月租金为900元。\n第二条 宠物\n乙方不得在房屋内饲养宠物。\n押金为2700元。';
const [RENT, PETS, DEPOSIT] = ['月租金为900元。', '乙方不得在房屋内饲养宠物。', '押金为2700元。'];
const inChinese = (english, phrase) => translated(english, phrase, 'zh');

test('no finding, reason or place of a Chinese exchange is left in English', async () => {
  const sources = [
    textDoc(LEASE, { context: '{"validUntil": "2020-01-01", "supersededBy": "新合同"}' }),
    blockDoc(['押金为3000元。', '停车费为50元。']),
    textDoc('', { source: { type: 'file', file_id: '1' }, citations: undefined }),
  ];
  const content = [
    says(RENT, atChars(RENT, 0, 9)),
    says('乙方可以养宠物。', atChars('乙方得在房屋内饲养宠物。', 24, 36)),
    says('水费全免。', atChars('完全不存在的一句话。', 900, 910)),
    says('月租金为950元。', quoting(LEASE, RENT)),
    says(`第九条规定，${PETS}`, quoting(LEASE, PETS)),
    says(DEPOSIT, quoting(LEASE, DEPOSIT)),
    says('电费另算。', atBlocks('电费', 0, 1, { document_index: 2 })),
    says('合同未提及车位。', quoting(LEASE, RENT)),
    says('停车费为50元。'),
  ];
  const report = await verify(exchange(sources, content, { stop_reason: 'max_tokens' }));
  expect(new Set(report.findings.map(({ rule }) => rule))).toEqual(
    new Set(
      `answer-cut-short citations-off quote-moved quote-altered quote-missing quote-unchecked claim-unchecked
      weak-support quantity-conflict cited-abstention uncited-claim conflicting-sources stale-source`.split(
        /\s+/,
      ),
    ),
  );
  const passages = [
    ...report.citations.map((each) => each.passage),
    ...report.claims.map((each) => each.disagreeing),
  ];
  const shown = [
    ...report.findings.flatMap((each) => [
      inChinese(each.message, each.phrase),
      inChinese(each.fix, each.fixPhrase),
    ]),
    ...report.claims.map((each) => inChinese(each.reason, each.reasonPhrase)),
    ...passages.flatMap(
      (each) => each && [inChinese(each.title, each.titlePhrase), inChinese(each.place, each.placePhrase)],
    ),
  ];
  const NAMES = /max_tokens|--source|`sources`|FILE|\bfile\b|API|"citations": \{"enabled": true\}/g;
  expect(shown.filter((text) => /[a-z]{2}/i.test(text?.replace(NAMES, '') ?? ''))).toEqual([]);
});

test('an altered quote has its changed words', async () => {
  const quote = '乙方得在房屋内饲养宠物。';
  const [{ passage, changes }] = (
    await verify(exchange([textDoc(LEASE)], [says(quote, atChars(quote, 24, 36))]))
  ).citations;
  expect(changes.map((each) => passage.text.slice(each.passage.start, each.passage.end))).toEqual(['不']);
});

test('a source that disagrees comes with its place, context and page', async () => {
  const sources = [
    textDoc('The deposit is $2,700.'),
    pdfDoc(makePdf([['Cover'], ['Be kind.', 'The deposit is $3,000.']])),
  ];
  const cited = says('The deposit is $2,700.', atChars('The deposit is $2,700.', 0, 22));
  const { claims, pageImages } = await verify(exchange(sources, [cited]), { context: true });
  expect(claims[0].disagreeing).toMatchObject({
    source: 1,
    place: 'p. 2',
    text: 'The deposit is $3,000.',
    before: [expect.stringContaining('Be kind.')],
  });
  expect(pageImages).toMatchObject([{ source: 1, page: 2 }]);
});
