// The project's own data. All of it is synthetic and model-labelled; training/README.md gives the formats.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exchange, quoting, says, textDoc } from '../../test/exchanges.ts';
import { exchangeOf, MEANINGS_SET, miswordedOf, writtenCases } from '../figures/cases.ts';
import { crossedRows } from './crossed.ts';
import { readRows } from './rows.ts';
import { type Answer, citing, languageOf, lotOf, type Row, type Split } from './sample.ts';

const ROOT = join(import.meta.dirname, '../..');
const LANGUAGES = ['en', 'zh'] as const;

const textsIn = (folder: string) =>
  readdirSync(join(ROOT, folder))
    .sort()
    .map((name) => readFileSync(join(ROOT, folder, name), 'utf8'))
    .join('\n');
const splitOf = (document: string): Split => (lotOf(document) < 14 ? 'tune' : 'train');

const CHOICE = /\{([^{}|]*)\|([^{}]*)\}/g;
const reading = (text: string, truth: boolean) => text.replace(CHOICE, truth ? '$1' : '$2');

export function storedAnswers(file: string, set: string, split: Split): Answer[] {
  return readRows(file).map(({ request, response, slips }) => {
    const language = languageOf(response.content.map((block) => block.text).join(''));
    return { set, split, language, exchange: { request, response }, slips };
  });
}

export const heldOutAnswers = () =>
  LANGUAGES.flatMap((each) =>
    storedAnswers(join(ROOT, `eval/held-out/answers-${each}.jsonl`), 'Answers', 'test'),
  );

export const heldOutPairs = (): Row[] =>
  LANGUAGES.flatMap((language) =>
    readRows(join(ROOT, `eval/held-out/pairs-${language}.jsonl`)).map(
      ({ claim, source, quote, kind, true: truth }) => ({
        set: 'Pairs',
        split: 'test',
        language,
        kind,
        exchange: citing(claim, source, quote),
        truth,
      }),
    ),
  );

export const tuningAnswers = () =>
  LANGUAGES.flatMap((each) =>
    storedAnswers(join(ROOT, `eval/tuning/answers-${each}.jsonl`), 'Answers', 'tune'),
  );

export function figureClaims(): Row[] {
  const cases = writtenCases(MEANINGS_SET);
  return [...cases, ...miswordedOf(cases)].map((each) => ({
    set: 'Claims with figures',
    split: 'tune',
    language: languageOf(each.claim),
    exchange: exchangeOf(each),
    truth: each.truth,
  }));
}

/** Under each ">" passage, "=" and "~" mark true claims, and "!" and "?" false ones. */
export function plainClaims(): Row[] {
  return LANGUAGES.flatMap((language) =>
    readFileSync(join(ROOT, `eval/tuning/claims-${language}.txt`), 'utf8')
      .split('\n\n')
      .flatMap((group) => {
        const lines = group.split('\n');
        const source = lines
          .flatMap((line) => (line[0] === '>' ? line.slice(2).replaceAll('\\n', '\n') : []))
          .join('\n');
        return lines
          .filter((line) => /^[=~!?] /.test(line))
          .map(
            (line): Row => ({
              set: 'Plain claims',
              split: lotOf(source) < 30 ? 'tune' : 'train',
              language,
              kind: line[0],
              exchange: citing(line.slice(2), source),
              truth: '=~'.includes(line[0]),
            }),
          );
      }),
  );
}

export function minimalPairs(): Row[] {
  const doubtful = new Set(readFileSync(join(ROOT, 'training/doubtful.txt'), 'utf8').split('\n'));
  return textsIn('training/pairs')
    .split(/^# /m)
    .slice(1)
    .flatMap((document) => {
      const [head, ...groups] = document.split(/^> /m).map((group) => group.trim().split('\n'));
      const [id, title] = head[0].split(' | ');
      const set = { general: 'General pairs', hard: 'Hard pairs' }[id.split('-')[0]] ?? 'Minimal pairs';
      const whole = groups.map(([passage]) => passage).join('\n');
      return groups.flatMap(([passage, ...lines]) => {
        // Users' documents often have no title, and a chunk of a knowledge base is cited whole.
        const lot = set === 'General pairs' ? 99 : lotOf(passage);
        const source = lot < 12 ? whole : passage;
        return lines
          .filter((line) => !doubtful.has(line))
          .flatMap((line) => {
            const [, kind, claim] = /^([a-z-]+): (.*\{.*)/.exec(line) ?? [];
            return (claim ? [true, false] : []).map((truth) => ({
              set,
              split: splitOf(id),
              language: languageOf(claim),
              kind,
              exchange: citing(reading(claim, truth), source, source, lot < 50 ? title : undefined),
              truth,
            }));
          });
      });
    });
}

export const crossedClaims = (): Row[] =>
  crossedRows(textsIn('training/crossed')).map(({ document, title, passage, claim, truth, kind }) => ({
    set: 'Crossed claims',
    split: lotOf(document) < 5 ? 'tune' : 'train',
    language: languageOf(claim),
    kind,
    exchange: citing(claim, passage, passage, lotOf(`title ${document}`) < 50 ? title : undefined),
    truth,
  }));

export function trainingAnswers(): Answer[] {
  return textsIn('training/answers')
    .split(/^=== /m)
    .slice(1)
    .map((example) => {
      const [head, asked, ...rest] = example.trim().split('\n');
      const [id, title] = head.split(' | ');
      const count = rest.findIndex((line) => !line.startsWith('>'));
      const lines = rest.slice(0, count).map((line) => `${line.slice(2)}\n`);
      const source = lines.join('');
      const slips: Answer['slips'] = [];
      const content = rest
        .slice(count)
        .join('\n')
        .trim()
        .split(/(⟦[^⟧]*⟧|\{[^{}⟦]*\})/)
        .filter(Boolean)
        .map((piece, block) => {
          const [, numbers, text = piece] = /^⟦([\d, ]+): ?(.*)⟧$/s.exec(piece) ?? [];
          if (reading(text, true) !== reading(text, false))
            slips.push({ kind: numbers ? 'cited' : 'uncited', block, text: reading(text, false) });
          const quotes = (numbers?.split(',') ?? []).flatMap((number) => lines[Number(number) - 1] ?? []);
          return says(reading(text, true), ...quotes.map((quote) => quoting(source, quote)));
        });
      const whole = exchange([textDoc(source, { title })], content);
      whole.request.messages[0].content[1] = says(asked.slice(2));
      return {
        set: 'Written answers',
        split: splitOf(id),
        language: languageOf(content.map(({ text }) => text).join('')),
        exchange: whole,
        slips,
      };
    });
}
