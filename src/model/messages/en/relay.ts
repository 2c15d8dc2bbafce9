export const relay = {
  'relay.failed': 'The answer failed.',
  'relay.failed-with-code': 'The answer failed ({code}).',
  'relay.gone': 'This answer can no longer be resumed. Ask again.',
  'relay.busy': 'Too many answers are being written. Try again shortly.',
} as const;
