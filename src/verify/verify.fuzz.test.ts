import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  atBlocks,
  atChars,
  blockDoc,
  exchange,
  LEASE,
  says,
  searchResult,
  textDoc,
} from '../../test/exchanges.ts';
import { CitetrailError } from '../model/error.ts';
import { reportToText } from '../render/terminal/report.ts';
import { verify } from './verify.ts';

const sound = () => ({
  ...exchange(
    [
      textDoc(LEASE, { title: 'Lease', context: '{}' }),
      blockDoc(['Pets are barred.']),
      searchResult(['Bins go out.']),
    ],
    [
      {
        type: 'web_search_tool_result',
        content: [{ type: 'web_search_result', url: 'https://example.com', title: 'Web' }],
      },
      says('Rent is 900. ', atChars('Rent is 900. ', 0, 13)),
      says('Pets are barred. ', atBlocks('Pets are barred.', 0, 1, { document_index: 1 })),
      says(
        'Bins go out. ',
        atBlocks('Bins go out.', 0, 1, {
          type: 'search_result_location',
          search_result_index: 0,
          source: 'https://example.com/faq',
        }),
      ),
      says('It rains.', {
        type: 'web_search_result_location',
        url: 'https://example.com',
        title: 'Web',
        cited_text: 'It rains.',
      }),
    ],
  ),
  sources: [
    {
      kind: 'document',
      index: 0,
      name: 'a',
      notes: ['n'],
      uncitablePages: [1],
      blockIds: ['b'],
      map: [{ start: 0, end: 9, label: 'clause 1' }],
    },
  ],
  origin: { name: 'log' },
  findings: [{ rule: 'source-note', severity: 'note', message: 'm', path: 'p' }],
});

const pathsOf = (value, path = []) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsOf(value[key], [...path, key])])
    : [];

it('gives a report or a clear error for any value anywhere in an exchange, and never passes a changed quote', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...pathsOf(sound())),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant({ toString: 1 })),
      async (path, junk) => {
        const subject = sound();
        path.slice(0, -1).reduce((at, key) => at[key], subject)[path.at(-1)] = junk;
        const report = await verify(subject, { context: true }).catch((error) => {
          if (!(error instanceof CitetrailError)) throw error;
        });
        if (!report) return;
        expect(reportToText(report)).toMatch(report.ok ? /REVIEW|OK/ : /FAILED/);
        if (path.at(-1) === 'cited_text' && path[2] !== '4') expect(report.ok).toBe(false);
      },
    ),
  ));
