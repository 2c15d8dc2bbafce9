export const cli = {
  'cli.fetching': 'Fetching',
  'cli.fetching-reader': 'Fetching the reader {model} ({megabytes} MB). It is kept for later runs.',
  'cli.preparing-reader': 'Preparing the reader',
  'cli.layers-done': '{done}/{total} layers',
  'cli.reading': 'Reading',
  'cli.sentences-done': '{done}/{total} sentences',
  'cli.checking': 'Checking',
  'cli.indexing': 'Indexing',
  'cli.judging': 'Judging',
} as const;
