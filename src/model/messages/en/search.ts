export const search = {
  'search.not-a-list': 'The search returned something other than a list.',
  'search.no-text': 'The search returned a chunk with no "text".',
  'search.bad-results.next':
    'Return a list of {text, id, title, place}: for a database, the rows of its result.',
  'search.foreign-database': 'It is another program’s database.',
  'search.unusable-index': 'The index {path} cannot be used: {reason}',
  'search.unusable-index.next':
    'Name another file with --index. If this one is a damaged index, delete it: it is built again from the documents.',
  'search.nothing-to-search': 'No file in {paths} can be searched.',
  'search.nothing-to-search.next': 'Give documents, or a folder of them.',
  'search.unsupported': 'Its format is not supported.',
  'search.no-content.next': 'Send it whole instead.',
  'search.bad-query': 'A search takes a string, and a "limit" of 1 or more.',
  'search.bad-query.next': 'Call search("notice period", { limit: 8 }).',
  'search.scanned-pages': 'There is no usable text on {pages}. Use --ocr.',
  'search.files-unread': '{count:file|files} could not be searched, in whole or in part: {names}',
  'search.files-unread.fix': 'The command prints why, and the index lists it in `unread`.',
  'search.no-files': 'There are no files to search.',
  'search.no-files.next': 'Name them, or their folder.',
  'search.too-much': 'The files are too much for one request.',
  'search.not-searched': 'Not searched: {name}: {reason}',
  'search.searching': 'Searching {count:file|files}.',
} as const;
