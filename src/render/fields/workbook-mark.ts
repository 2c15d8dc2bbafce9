/** The ZIP comment of our workbooks. A spreadsheet program drops it on saving, so it marks one that nobody has edited. */
export const WORKBOOK_MARK = 'citetrail export';
