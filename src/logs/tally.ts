import type { Count } from '../model/measures.ts';
import type { Problems, Summary } from '../model/summary.ts';
import type { Digest } from './digest.ts';

export interface Tally {
  add(digest: Digest): void;
  summary(): Summary;
}

const WORST = 10;
const DOCUMENTS = 20;
/** Memory must not grow with the log. Past this many rows in a table, new ones are counted together. */
const ROWS = 50_000;
const OTHERS = '(others)';

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Ties are broken by the row's own text, never by arrival, so that order does not matter. */
const worstFirst = (a: Problems, b: Problems): number =>
  b.errors - a.errors || b.warnings - a.warnings || compare(JSON.stringify(a), JSON.stringify(b));

function table<Row extends Problems>(blank: (key: string) => Row): { row(key: string): Row; rows(): Row[] } {
  const rows = new Map<string, Row>();
  return {
    row(wanted) {
      const key = rows.size < ROWS || rows.has(wanted) ? wanted : OTHERS;
      const row = rows.get(key) ?? blank(key);
      rows.set(key, row);
      return row;
    },
    rows: () => [...rows.values()].sort(worstFirst),
  };
}

export function createTally(): Tally {
  const none = { errors: 0, warnings: 0 };
  const totals = { exchanges: 0, passed: 0, review: 0, failed: 0, steps: 0, unreadable: 0, ...none };
  /** A log that has only steps of tool loops holds no answer. Under `--strict` that fails it. */
  let hasStrictSteps = false;
  const count = (): Count => ({ passed: 0, total: 0 });
  const measures = {
    traceability: { ...count(), unchecked: 0 },
    support: { ...count(), unchecked: 0 },
    coverage: count(),
    cleanRefusals: count(),
  };
  const rules = table((rule) => ({ rule, ...none, notes: 0 }));
  const models = table((model) => ({ model, exchanges: 0, failed: 0, ...none }));
  const documents = table((key) => {
    const [document = '', sha256] = key.split('\0');
    return { document, sha256: sha256 || null, ...none };
  });
  let worst: Summary['worst'] = [];

  function add(digest: Digest): void {
    const own = { name: digest.name, ...none, rules: [] as string[] };
    const model = digest.unreadable ? undefined : models.row(digest.model);
    for (const { rule, severity, document, phrase, sha256 } of digest.findings) {
      if (severity === 'note') {
        rules.row(rule).notes++;
        continue;
      }
      const source = document === undefined ? undefined : documents.row(`${document}\0${sha256 ?? ''}`);
      if (source && phrase) Object.assign(source, { phrase });
      for (const row of [totals, own, model, source, rules.row(rule)])
        if (row) row[severity === 'warning' ? 'warnings' : 'errors']++;
      if (!own.rules.includes(rule)) own.rules.push(rule);
    }
    const outcome = own.errors ? 'failed' : digest.outcome;
    hasStrictSteps ||= outcome === 'step' && !digest.ok;
    if (model) {
      totals.exchanges++;
      totals[outcome === 'step' ? 'steps' : outcome]++;
      model.exchanges++;
      model.failed += Number(outcome === 'failed');
    } else totals.unreadable++;
    for (const key of ['traceability', 'support', 'coverage', 'cleanRefusals'] as const) {
      measures[key].passed += digest[key].passed;
      measures[key].total += digest[key].total;
    }
    measures.traceability.unchecked += digest.unchecked.citations;
    measures.support.unchecked += digest.unchecked.claims;
    const last = worst[WORST - 1];
    if (own.rules.length && (!last || worstFirst(own, last) < 0))
      worst = [...worst, own].sort(worstFirst).slice(0, WORST);
  }

  function verdict(): Pick<Summary, 'ok' | 'outcome'> {
    const { exchanges, passed, review, failed, unreadable } = totals;
    const ok = exchanges > 0 && !failed && !unreadable && (passed > 0 || !hasStrictSteps);
    return { ok, outcome: !ok ? 'failed' : passed && !review ? 'passed' : 'review' };
  }

  return {
    add,
    summary: () => ({
      formatVersion: 1,
      ...verdict(),
      ...totals,
      measures,
      byRule: rules.rows(),
      byModel: models.rows(),
      byDocument: documents.rows().slice(0, DOCUMENTS),
      worst,
    }),
  };
}
