export const reader = {
  'reader.off': 'The reader is off, so there is no model to fetch.',
  'reader.off.next': 'Unset CITETRAIL_READER, or name a reader.',
  'reader.unknown': '"{setting}" is not a reader.',
  'reader.unknown.next':
    'Give off, small, a hub id such as owner/name, or a folder that holds model.safetensors.',
  'reader.architecture': 'The model is not a DeBERTa-v3 classifier with an "entailment" label.',
  'reader.architecture.next': 'Name one that is, or leave the reader at its default.',
  'reader.stopped': "The reader's process stopped ({reason}).",
  'reader.exit-code': 'exit code {code}',
  'reader.stopped.next':
    'Check that citetrail is installed whole, not bundled, and has 1 GB of memory. With less, try --reader small.',
  'reader.pull-again': 'Run "citetrail models pull" to try again.',
  'reader.not-fetched': '{model} could not be fetched: {problem}',
  'reader.not-fetched.next':
    'Run "citetrail models pull" where the hub can be reached, or set HF_ENDPOINT to a mirror or HTTPS_PROXY to a proxy.',
  'reader.offline': 'HF_HUB_OFFLINE is set.',
  'reader.offline.next': 'Run "citetrail models pull" once without it.',
  'reader.file-failed': '{file}: {problem}.',
  'reader.hub-status': 'the hub answered {status}',
  'reader.checksum': '{file} does not have the pinned checksum.',
  'reader.checksum.next': 'Run it again. If a mirror or proxy is in use, try without it.',
  'reader.weight-type': 'Weights of type {type} cannot be read.',
  'reader.weights-cut': '{path} is cut short.',
  'reader.no-tensor': '{path} has no tensor {name}.',
} as const;
