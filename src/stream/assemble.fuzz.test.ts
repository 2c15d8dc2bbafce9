import fc from 'fast-check';
import { expect, it } from 'vitest';
import { atChars, eventsOf, message, says, sse } from '../../test/exchanges.ts';
import { tryJson } from '../text/json.ts';
import { readResponse } from './assemble.ts';
import { createAssembler } from './assembler.ts';
import { sseReader } from './sse.ts';

const text = fc.string({
  unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('"', '\\', '\n', '}', '租')),
  maxLength: 12,
});
const block = fc
  .tuple(text, fc.array(text, { maxLength: 2 }))
  .map(([said, quotes]) => says(said, ...quotes.map((quote) => atChars(quote, 0, 1))));
const messages = fc.array(block, { maxLength: 3 }).map((content) => message(content));

it('gives the same message for any split of the bytes', () => {
  fc.assert(
    fc.property(messages, fc.array(fc.nat()), fc.constantFrom('\n', '\r\n'), (whole, cuts, lineEnd) => {
      const bytes = new TextEncoder().encode(sse(eventsOf(whole)).replaceAll('\n', lineEnd));
      const ends = [...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
      const assembler = createAssembler();
      for (const [index, end] of ends.entries()) assembler.push(bytes.subarray(ends[index - 1] ?? 0, end));
      expect(assembler.end()).toEqual({ message: whole, complete: true, findings: [] });
    }),
  );
});

it('never calls a truncated stream complete', () => {
  fc.assert(
    fc.property(messages, fc.nat(), (whole, cut) => {
      const stream = sse(eventsOf(whole)).trimEnd();
      expect(readResponse(stream.slice(0, cut % stream.length)).complete).toBe(false);
    }),
  );
});

it('survives any value in any member of an event, and is complete only without an error', () => {
  const member = fc.constantFrom('type', 'index', 'delta', 'content_block', 'message', 'usage', 'error');
  const inner = fc.constantFrom('type', 'text', 'citation', 'citations', 'content', 'id', 'partial_json');
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom('error', 'message_stop', 'text_delta', { toString: 1 }),
  );
  fc.assert(
    fc.property(messages, fc.nat(), member, fc.option(inner), value, (whole, at, key, innerKey, junk) => {
      const events = eventsOf(whole);
      const event = events[at % events.length];
      event[key] = innerKey ? { ...event[key], [innerKey]: junk } : junk;
      const stream = events.map((each) => `data: ${JSON.stringify(each)}\n\n`).join('');
      const { complete, findings, message } = readResponse(stream, {
        onText() {},
        onCitation() {},
        trace() {},
      });
      expect(complete).toBe(findings.every((each) => each.severity !== 'error'));
      expect(message.content).toBeInstanceOf(Array);
    }),
  );
});

it('reads a text delta as JSON.parse would, however it is padded or malformed', () => {
  const raw = fc.string({
    unit: fc.constantFrom('a', '租', ' ', '"', '\\', 'n', '}', '\t', '\x7f'),
    maxLength: 4,
  });
  const index = fc.constantFrom('0', '12', '01', '-1', '1.5');
  fc.assert(
    fc.property(raw, index, fc.constantFrom('}}', '}   } ', '}', '}}}'), (said, at, end) => {
      const json = `{"type":"content_block_delta","index":${at},"delta":{"type":"text_delta","text":"${said}"${end}`;
      const events = [];
      sseReader((event) => events.push(event)).feed(`data: ${json}\n\n`);
      expect(events).toStrictEqual([tryJson(json)]);
    }),
    { numRuns: 1000 },
  );
});
