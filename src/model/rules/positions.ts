import type { RuleGroup } from './rule.ts';

export const positionRules = {
  'quote-moved': {
    severity: 'error',
    title: 'The quote is somewhere else',
    description:
      'The quote is in the sources, but not at the place that the citation names. The API gives valid pointers, ' +
      'so this usually means that your pipeline changed something. The finding names the likely cause.',
  },
  'quote-altered': {
    severity: 'error',
    title: 'The quote differs from its source',
    description:
      'Something close to the quote is in the sources, with different words, digits or signs. The finding shows both.',
  },
  'quote-missing': {
    severity: 'error',
    title: 'The quote is not in the sources',
    description:
      'Nothing like the quote was found. Check that the request is the one that produced this response.',
  },
  'quote-unchecked': {
    severity: 'error',
    title: 'There is no text to check against',
    description:
      'The source is a `file` or `url` with no local copy, a PDF that cannot be opened or a page with no text, ' +
      'or the citation has no quote. Give a copy with `--source N=FILE`.',
  },
  'offset-unit': {
    severity: 'note',
    title: 'Offsets use another unit',
    description:
      'The quote is in place if the offsets count UTF-16 units, or count CRLF as one character. The API counts ' +
      'code points, so something between it and you has rewritten the offsets or the text.',
  },
  'title-mismatch': {
    severity: 'warning',
    title: 'The citation gives another title',
    description: 'The quote is in place, but the title on the citation is not the title of that source.',
  },
  'address-mismatch': {
    severity: 'error',
    title: 'The citation gives another address',
    description:
      'The quote is in place, but the `source` on the citation would send a reader to a different page.',
  },
  'web-result-missing': {
    severity: 'error',
    title: 'No web result has this URL',
    description:
      'A web citation must name a result from this response or an earlier turn. Was the history trimmed?',
  },
  'web-quote-unchecked': {
    severity: 'note',
    title: 'Web quotes cannot be checked',
    description:
      'Web-search pages arrive encrypted. The URL and title were matched to a result; the quote was not.',
  },
  'unknown-citation-type': {
    severity: 'error',
    title: 'Unknown citation type',
    description:
      'This version does not know the type. The citation is kept in the report, unchecked. If the API has gained a type, lower this rule until you upgrade.',
  },
  'pages-uncitable': {
    severity: 'warning',
    title: 'Some pages cannot be cited',
    description:
      'These pages have no usable text layer, so an answer that says "not stated" may have missed them. Use `--ocr`.',
  },
  'source-note': {
    severity: 'note',
    title: 'A note on a source',
    description: 'Something was decided while a file was converted, such as accepting its tracked changes.',
  },
} satisfies RuleGroup;
