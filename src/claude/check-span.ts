import { coverage, support, traceability } from '../model/measures.ts';
import type { Report } from '../model/report.ts';

export type SpanAttributes = Record<string, string | number | boolean | string[]>;

/** OpenTelemetry's `Tracer`, by its shape, so that any copy of its API fits. */
export interface Tracer {
  startSpan(name: string, options: { startTime: Date; attributes: SpanAttributes }): { end(): void };
}

/** A child of the active span. Traces go to other systems, so it holds only counts and rule ids. */
export function recordCheck(tracer: Tracer, report: Report, started: number): void {
  const problems = report.findings.filter(({ severity }) => severity !== 'note');
  const attributes: SpanAttributes = {
    'citetrail.outcome': report.outcome,
    'citetrail.complete': report.complete,
    'citetrail.rules': [...new Set(problems.map(({ rule }) => rule))],
  };
  for (const [name, measure] of Object.entries({ traceability, support, coverage })) {
    const { passed, total } = measure(report);
    attributes[`citetrail.${name}.passed`] = passed;
    attributes[`citetrail.${name}.total`] = total;
  }
  tracer.startSpan('citetrail.verify', { startTime: new Date(started), attributes }).end();
}
