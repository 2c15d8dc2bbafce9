export const logs = {
  'logs.paths-or-pair': 'Give either paths, or --request with --response.',
  'logs.paths-or-pair.next': 'See citetrail verify --help.',
  'logs.exchanges': '{count:exchange|exchanges}',
  'logs.not-shown':
    'Not shown: {count:more exchange|more exchanges} with no error. --format jsonl gives them all.',

  'logs.skipped': 'Skipped {all}.',
  'logs.skipped.nothing-citable': '{count:call|calls} with nothing citable',
  'logs.skipped.not-a-model-call': '{count:request|requests} that did not call a model',
  'logs.skipped.retried': '{count:failed call|failed calls} that a retry made good',
  'logs.skipped.not-traffic': '{count:other file or record|other files or records}',
  'logs.nothing-found': 'Found nothing to check.',
  'logs.nothing-in-shard': 'Found nothing to check in this shard.',
  'logs.nothing-found.next': 'Give exchanges whose requests hold documents or search results.',
  'logs.nothing-readable': 'No part of the input could be read.',

  'logs.rulings-kept': 'Rulings are kept in {folder}, so the same command resumes, and a second run is free.',
  'logs.no-ruling': 'It gave no ruling on a claim.',
  'logs.asks-again': 'The same command asks again.',

  'logs.newer-report': 'The report has format version {version}.',
  'logs.newer-report.next': 'Upgrade citetrail to read it.',
  'logs.not-a-report': 'This is not a report.',
  'logs.not-a-report.next': 'Give the output of citetrail verify --format json or jsonl.',
  'logs.no-report': 'Found no report of a checked exchange.',
  'logs.no-report.next':
    'Give the output of citetrail verify --format json or jsonl, or a file of decisions.',
  'logs.no-decision': 'Found no decision.',
  'logs.no-decision.next': 'Make some with citetrail review.',

  'logs.shard-missing': 'Shard {index}/{count} is missing.',
  'logs.shard-twice': 'Shard {index}/{count} is given twice.',
  'logs.shard-cut-short': 'Shard {index}/{count} is cut short.',
  'logs.shards-mixed': 'These are shards of {runs} runs, with other paths or another n.',
  'logs.shards.next': 'Give the output of every shard once. Run all shards with the same paths.',
  'logs.not-a-shard': 'Write it as i/n, counting from 1, such as 2/4.',
  'logs.untitled': 'untitled {source}',
} as const;
