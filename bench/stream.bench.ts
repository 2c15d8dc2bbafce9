import assert from 'node:assert/strict';
import Anthropic from '@anthropic-ai/sdk';
import { assemble } from '../dist/index.js';
import { atChars, eventsOf, message, says, sse } from '../test/exchanges.ts';
import { race } from './measure.ts';
import { type Language, prose } from './prose.ts';

/** The same bytes reach both sides from memory, in 16 KB chunks, so only assembly is timed. */
function streamOf(events: number, language: Language) {
  const blocks = prose(events * 12, language).map((text) => says(text, atChars(text, 0, text.length)));
  const size = language === 'English' ? 12 : 4;
  const perBlock = eventsOf(message(blocks), size).length / blocks.length;
  const whole = message(blocks.slice(0, events / perBlock));
  const bytes = Buffer.from(sse(eventsOf(whole, size)));
  const respond = () => {
    let at = 0;
    const body = new ReadableStream({
      pull(to) {
        if (at >= bytes.length) return to.close();
        to.enqueue(bytes.subarray(at, at + 16384));
        at += 16384;
      },
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
  return { respond, blocks: whole.content.length };
}

export default async function* () {
  for (const language of ['English', 'Chinese'] as const) {
    for (const events of [2000, 20_000, 200_000]) {
      const { respond, blocks } = streamOf(events, language);
      const client = new Anthropic({ fetch: async () => respond() });
      const request = { model: 'claude-opus-5-5', max_tokens: 1024, messages: [] };
      const [ours, theirs] = await race(
        [
          async () => assert.equal((await assemble(respond())).message.content.length, blocks),
          async () =>
            assert.equal((await client.messages.stream(request).finalMessage()).content.length, blocks),
        ],
        events > 20_000 ? 3 : 15,
      );
      const work = `Assemble ${events.toLocaleString('en')} events, ${language}`;
      yield { work, against: 'The SDK’s `finalMessage()`', ours, theirs, target: { faster: 2 } };
    }
  }
}
