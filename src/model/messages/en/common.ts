export const common = {
  'common.sentences': '{all:sentences}',
  'common.located': '{name}: {problem}',
  'common.check-path': 'Check the path and the file.',
  'common.page': 'page {pages}',
  'common.pages': 'pages {pages}',
  'common.not-a-severity': '"{id}={severity}" is not a rule and a severity.',
  'common.not-a-severity.next': 'Use an id from docs/rules.md, with error, warning or note.',
  'common.text': '{text}',
} as const;
