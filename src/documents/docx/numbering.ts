import { attribute, child, type Element, setting, switchOf, within } from '../conversion/markup.ts';
import { numeral } from '../conversion/numerals.ts';
import type { ClauseNumber } from '../prose/clause-numbers.ts';
import { inherited, type StyleChain } from './styles.ts';

/** What Word shows in front of a paragraph. A bullet has no `number`. */
export interface Marker {
  prefix: string;
  number?: ClauseNumber;
}

interface List {
  levels: (Element | undefined)[];
  /** Shared by all lists of one definition: Word counts on across them unless one restarts. */
  counts: (number | undefined)[];
  starts: number[];
  /** Levels whose restart is still to be applied. */
  restarts: Set<number>;
}

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/**
 * A Word file does not hold its clause numbers, only the rules for counting. The returned function must see every
 * paragraph once, in order, with its styles.
 */
export function numbering(
  definitions: readonly Element[],
  styles: StyleChain,
): (owners: readonly Element[]) => Marker | undefined {
  const listOf = lists(definitions, styles);
  return (owners) => {
    const list = listOf(inherited(owners, 'pPr', (own) => setting(child(own, 'numPr'), 'numId')));
    if (!list) return undefined;
    const level = levelOf(owners, list);
    const rule = list.levels[level];
    if (!rule) return undefined;
    advance(list, level);
    if (formatOf(rule) === 'bullet') return { prefix: '- ' };
    const pattern = (setting(rule, 'lvlText') ?? '').slice(0, 255);
    const text = pattern
      .replace(/%([1-9])/g, (_, place: string) => {
        const format = formatOf(list.levels[+place - 1]);
        const legal = switchOf(rule, 'isLgl') && format !== 'decimalZero';
        return numeral(list.counts[+place - 1] ?? 1, legal ? 'decimal' : format);
      })
      .trim();
    if (!text) return undefined;
    // Always a space, even where Word has none, or "2.1" would run into "30 days".
    const prefix = `${text} `;
    return pattern.includes('%')
      ? { prefix, number: { text, level, shape: `${formatOf(rule)} ${pattern}` } }
      : { prefix };
  };
}

const formatOf = (rule: Element | undefined): string | undefined =>
  attribute(within(rule, 'numFmt')[0], 'val');

/** A style need not give its level: the level may name the style instead. */
function levelOf(owners: readonly Element[], { levels }: List): number {
  for (const owner of owners) {
    const id = attribute(owner, 'styleId');
    const linked = id === undefined ? -1 : levels.findIndex((rule) => setting(rule, 'pStyle') === id);
    const own = setting(child(child(owner, 'pPr'), 'numPr'), 'ilvl');
    if (own !== undefined) return Number(own);
    if (linked >= 0) return linked;
  }
  return 0;
}

function advance({ levels, counts, starts, restarts }: List, level: number): void {
  for (const each of LEVELS) {
    if (each === level && restarts.delete(each)) counts[each] = undefined;
    const count = counts[each];
    if (each === level) counts[each] = count === undefined ? starts[each] : count + 1;
    // A level that was skipped counts as begun.
    else if (each < level) counts[each] ??= starts[each];
    else if (level < Number(setting(levels[each], 'lvlRestart') ?? each)) counts[each] = undefined;
  }
}

function lists(
  definitions: readonly Element[],
  styles: StyleChain,
): (id: string | undefined) => List | undefined {
  const index = (name: string, key: string): Map<string | undefined, Element> =>
    new Map(definitions.filter((each) => each.name === name).map((each) => [attribute(each, key), each]));
  const [abstracts, instances] = [index('abstractNum', 'abstractNumId'), index('num', 'numId')];
  const abstractOf = (id: string | undefined): Element | undefined =>
    abstracts.get(setting(instances.get(id), 'abstractNumId') ?? '');
  const atLevel = (parent: Element | undefined, name: string, level: number): Element | undefined =>
    within(parent, name).find((each) => attribute(each, 'ilvl') === `${level}`);
  const counters = new Map<Element, List['counts']>();
  const known = new Map<string, List>();

  return (id) => {
    if (!id || id === '0') return undefined;
    if (known.has(id)) return known.get(id);
    // A definition may only point to a list style, which points to the real one.
    const style = styles(setting(abstractOf(id), 'numStyleLink'));
    const abstract = abstractOf(
      inherited(style, 'pPr', (own) => setting(child(own, 'numPr'), 'numId')) ?? id,
    );
    if (!abstract) return undefined;
    const overrides = LEVELS.map((level) => atLevel(instances.get(id), 'lvlOverride', level));
    const levels = LEVELS.map((level) => child(overrides[level], 'lvl') ?? atLevel(abstract, 'lvl', level));
    const restartAt = overrides.map((override) => setting(override, 'startOverride'));
    const list = {
      levels,
      counts: counters.get(abstract) ?? [],
      starts: LEVELS.map(
        (level) => Math.floor(Number(restartAt[level] ?? setting(levels[level], 'start'))) || 0,
      ),
      restarts: new Set(LEVELS.filter((level) => restartAt[level] !== undefined)),
    };
    counters.set(abstract, list.counts);
    known.set(id, list);
    return list;
  };
}
