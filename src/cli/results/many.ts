import type { CheckedCall, Want } from '../../logs/check.ts';
import { type ShardMark, withMark } from '../../logs/shard-marks.ts';
import type { Summary } from '../../model/summary.ts';

/** Prints many results as they come. Each method returns the text to write next. */
export interface ResultPrinter {
  want(): Want;
  add(checked: CheckedCall): string;
  end(summary: Summary): string | Promise<string>;
}

interface JsonPrinter extends ResultPrinter {
  add(checked: Pick<CheckedCall, 'json'>): string;
  end(): string;
}

export function jsonPrinter(asArray: boolean): JsonPrinter {
  let count = 0;
  return {
    want: () => 'none',
    add({ json }) {
      count++;
      return asArray ? `${count > 1 ? ',' : '['}\n${json}` : `${json}\n`;
    },
    // With no reports there is still a line, so that `summarize` can tell this run from one that died.
    end: () => (asArray ? (count ? '\n]\n' : '[]\n') : count ? '' : '\n'),
  };
}

/** Each Report waits for the next, since the last one says how many there are. */
export function withShardMarks(printer: JsonPrinter, mark: ShardMark): ResultPrinter {
  let held = '{"formatVersion":1}';
  let reports = 0;
  return {
    want: printer.want,
    add({ json = '' }) {
      const text = reports++ ? printer.add({ json: withMark(held, mark) }) : '';
      held = json;
      return text;
    },
    end: () => printer.add({ json: withMark(held, { ...mark, reports }) }) + printer.end(),
  };
}
