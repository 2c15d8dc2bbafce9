import { phrase } from '../../model/messages/phrase.ts';
import { refusal } from '../calls/item.ts';
import { dig } from '../calls/loose.ts';
import type { Log } from './log.ts';

/** Spans, in OTLP's JSON or as the SDKs print them. They are known only so that they can be refused by name. */
export const openTelemetry: Log = {
  format: 'opentelemetry',
  recognises(record) {
    const { resourceSpans, resource_spans, attributes, traceId, trace_id } = record;
    const trace = traceId ?? trace_id ?? dig(record, 'context', 'trace_id') ?? dig(record, '_spanContext');
    const isGenAi = Object.keys(Object(attributes)).some((key) => key.startsWith('gen_ai.'));
    return Boolean(resourceSpans ?? resource_spans ?? (isGenAi || (attributes && trace && !record.messages)));
  },
  read() {
    throw refusal(phrase('traffic.opentelemetry'), phrase('traffic.opentelemetry.next'));
  },
};
