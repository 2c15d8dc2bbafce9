// Sorts cells by their text: figures, periods, column names and other words.

type CellKind = 'empty' | 'word' | 'period' | 'number';

/** A year may carry a footnote's mark or a scale: `2019 (1)`, `2019 £'000`. */
const PERIOD =
  /^(?:(?:19|20)\d\d(?:[-–/](?:19|20)\d\d)?(?: ?\(\d\)|\s+\p{Sc}['’]?000)?|\d{1,4}[-/.年]\d{1,2}(?:[-/.月]\d{1,4}日?|月)|\d{4}[-/]\d\d|\d\d?\/\d{4})$/u;
const NUMBER = /^(?:[A-Z]{3} )?[^\p{L}\d]*\d[^\p{L}]*(?:[A-Z]{3}|[万亿]?元?)$/u;
const NO_FIGURE =
  /^(?:\P{L}*|n\/?a|tb[acd]|none|null|nan|unknown|free|pending|(?:up)?on request|#.*|无|待定|面议|免费|不适用)$/iu;
const COMMON_NAME = new RegExp(
  '^(?:items?|name|description|details?|particulars|product|service|account|category|type|region|country|city|' +
    'department|role|title|status|notes?|id|no\\.?|code|sku|date|year|month|days|qty|quantity|units?|size|' +
    '(?:unit )?(?:price|cost)|rate|fee|amount|value|total|actual|budget|(?:fy ?)?\\d{4}年?|q[1-4]|' +
    '项目|名称|品名|姓名|科目|类别|类型|部门|地区|序号|编号|日期|规格|单位|数量|单价|价格|金额|合计|状态|备注)' +
    '(?: ?[(（].*[)）])?$',
  'i',
);
const LEDGER_SIDE =
  /^(?:(income|revenues?|receipts|assets|收入|资产)|expenses|expenditures?|outgoings|payments|liabilities|支出|费用|负债)(?:项目)?(?: ?[(（].*)?[:：]?$/i;
const UNIT = /^(?:[(（[].*[)）\]]|[\p{Sc}%]\S{0,4}|[A-Z]{3}|[mk]?g|m[ms23²³]?|[万亿千]?元)$/u;

/** Stands in the later rows of an amount that is merged over several, which would otherwise be counted in each. */
export const SHARED_AMOUNT = '(shared with the row above)';

export function kindOf(cell = ''): CellKind {
  if (!cell) return 'empty';
  return PERIOD.test(cell) ? 'period' : NUMBER.test(cell) ? 'number' : 'word';
}

export const isFigure = (cell = ''): boolean => ['period', 'number'].includes(kindOf(cell));

/** A word that people write where they have no figure. */
export const standsForFigure = (cell: string): boolean => NO_FIGURE.test(cell) || cell === SHARED_AMOUNT;

/** A word that heads columns far more often than it fills them. */
export const isCommonName = (cell = ''): boolean => COMMON_NAME.test(cell);

export const isUnit = (cell: string): boolean => UNIT.test(cell);

export const endsInColon = (cell = ''): boolean => /[:：]$/.test(cell);

/** A figure in the first column names its row, and so does a year in front of other figures. */
export function isAmount(cells: readonly string[], column: number): boolean {
  const cell = cells[column] ?? '';
  if (!cells.slice(0, column).some(Boolean)) return false;
  return kindOf(cell) === 'number' || (/^\d{4}$/.test(cell) && !cells.slice(column + 1).some(isFigure));
}

/**
 * Whether a cell names money coming in or going out. Accounts often list both under a header that names only the
 * first.
 */
export function ledgerSide(cell = ''): 'in' | 'out' | undefined {
  const match = LEDGER_SIDE.exec(cell);
  return match ? (match[1] ? 'in' : 'out') : undefined;
}
