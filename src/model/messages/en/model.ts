export const model = {
  'model.not-an-exchange': 'This is not an exchange.',
  'model.not-an-exchange.next': 'Pass an object with "request" and "response".',
  'model.newer-exchange': 'The exchange has format version {version}.',
  'model.newer-exchange.next': 'Upgrade citetrail to read it.',
  'model.no-messages': 'The request has no "messages" list.',
  'model.no-messages.next': 'Pass the body that was sent to the Messages API.',
  'model.no-content': 'The response has no "content" list.',
  'model.no-content.next': 'Pass the message, its stream events or the text of its stream.',
  'model.misshapen': '"{key}" is not as citetrail writes it.',
  'model.misshapen.next': 'Remove it, or save the exchange again.',
} as const;
