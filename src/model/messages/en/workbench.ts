export const workbench = {
  // The command
  'workbench.service-files': 'The service takes no files.',
  'workbench.service-files.next': 'Send each call with its documents, or leave --api out.',
  'workbench.service-flags': '--host, --max-body and --max-queue need --api.',
  'workbench.service-flags.next': 'The workbench listens only on 127.0.0.1.',
  'workbench.offline':
    'Answers will come from passage search, not Claude. To ask Claude, set ANTHROPIC_API_KEY.',
  'workbench.address': 'The workbench is at {url}',
  'workbench.address.secret':
    'Keep that address to yourself: it holds the secret that opens the workbench. Press Ctrl-C to stop it.',
  'workbench.port': 'Cannot listen on port {port}. {reason}',
  'workbench.port-in-use': 'It is in use.',
  'workbench.port.next': 'Choose another with --port, or --port 0 for any free one.',

  // The server's refusals
  'workbench.explained': '{problem}\n{next}',
  'workbench.foreign-page': 'The workbench answers only its own page.',
  'workbench.wrong-address': 'Open the whole address that citetrail printed.',
  'workbench.not-found': 'There is no such thing here.',
  'workbench.busy': 'Something else is still running.',
  'workbench.busy.next': 'Wait for it, or stop it.',
  'workbench.no-documents': 'There is no document to read.',
  'workbench.no-documents.next': 'Add a document first.',
  'workbench.only-searched': 'Fields cannot be extracted from a folder that is searched.',
  'workbench.only-searched.next': 'Add the files here, or run citetrail extract on the folder.',

  // Documents and saved calls
  'workbench.shelf-full': '{name}: The workbench holds at most {megabytes} MB of documents.',
  'workbench.shelf-full.next': 'Remove some first.',
  'workbench.scanned-pages': 'No text to cite on p. {pages}.',
  'workbench.folder': '{name} ({count:file|files}, searched)',
  'workbench.paths': '{count:path|paths}',
  'workbench.more-unread': 'The terminal lists {count} more.',
  'workbench.lone-request': '{name} is a request. Open its response too, and the two are checked together.',
  'workbench.lone-response': '{name} is a response. Open its request too, and the two are checked together.',
  'workbench.long-log': '{name}: It holds more than {most} exchanges.',
  'workbench.long-log.next': 'Read a log with citetrail verify --format html.',
  'workbench.no-exchange': '{name}: It holds no exchange with sources.',
  'workbench.some-rows': 'Only {done} of the {total} documents had been read.',
  'workbench.divider.removed': '{name} was removed, so a new conversation starts here.',
  'workbench.divider.searched':
    'The documents no longer fit in one request and are now searched, so a new conversation starts here.',

  // The next step after an error, for someone who is looking at the page
  'workbench.advice.key': 'Set a valid key in ANTHROPIC_API_KEY, and start the workbench again.',
  'workbench.advice.model':
    'Check that your key may call this model. To choose another, start the workbench again with --model.',
  'workbench.advice.endpoint':
    'Check the model’s name, and ANTHROPIC_BASE_URL if it is set. Then start the workbench again.',
  'workbench.advice.too-much':
    'If too much was sent, remove a document, or choose “Start over” to drop the earlier turns.',
  'workbench.advice.later': 'Try again shortly.',
  'workbench.advice.scan':
    'If it is a scan, add a copy that has a text layer, or start the workbench again with --ocr.',
  'workbench.advice.encoding':
    'Save it as UTF-8 and add it again, or start the workbench again with --encoding.',
  'workbench.advice.saved': 'Open a saved exchange or a log, or a request together with its response.',
  'workbench.advice.fields': 'Name the fields in plain words, each once, with commas between them.',

  // The simulator
  'workbench.not-a-fault': '"{type}" is not a fault.',
  'workbench.not-a-fault.next': 'Use an HTTP status from 400 to 599, or one of {names}.',
} as const;
