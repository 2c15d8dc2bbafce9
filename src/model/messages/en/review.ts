export const review = {
  // Findings.
  'review.claim.reject': '{by} rejected "{text}". {reason}',
  'review.claim.correct': '{by} corrected "{text}". {reason}',
  'review.claim.correct.fix': 'It should say: "{text}"',
  'review.about-claim': '"{text}" in {scope}',
  'review.about-field': '{field} = "{text}" in {scope}',
  'review.decided.accept': '{by} accepted {about} on {day}.',
  'review.decided.reject': '{by} rejected {about} on {day}.',
  'review.decided.correct': '{by} corrected {about} on {day}.',
  'review.lapsed': 'It or its quotes have changed, so the decision has lapsed.',

  // The file of decisions.
  'review.version': 'The decision has format version {version}.',
  'review.version.next': 'Upgrade citetrail to read it.',
  'review.not-a-decision': 'This is not a decision: "{member}" is missing or wrong.',
  'review.not-a-decision.next': 'Mend the line, or remove it and decide again.',
  'review.utf-16': '{path} cannot be added to, since it was saved as UTF-16.',
  'review.utf-16.next': 'Save it as UTF-8.',

  // The command.
  'review.no-file': '{path}: There is no such file.',
  'review.no-file.next': 'Give a saved run, a gate suite or a log.',
  'review.no-decisions.next': 'Give the file that citetrail review wrote.',
  'review.not-a-count': 'Give a whole number, 0 or more.',
  'review.suite-decisions': 'A suite keeps its decisions in {path}.',
  'review.suite-decisions.next': 'Leave --decisions out.',
  'review.no-answer': '{name} has no answer to review. {problem}',
  'review.no-answer.next': 'Ask again, and then open the review.',
  'review.unread': '{count} could not be read, and {count:=is|are} not in the review.',
  'review.empty': '{path} has no claim or field to review.',
  'review.empty.next':
    'Give a run from extract --save, a gate suite with its recordings, or a log of cited answers.',
  'review.all-lapsed': 'In all, {count} decisions have lapsed.',
  'review.address': 'The review is at {url}',
  'review.running':
    'Keep that address to yourself. Each decision is saved at once in {path}. Press Ctrl-C to stop.',

  // What the page is refused.
  'review.no-item': 'There is no such item.',
  'review.reload': 'Reload the page.',
  'review.bad-request': 'The page sent something that is no decision: {problem}',
  'review.no-name': 'Give your name.',
  'review.no-reason': 'Give a reason.',
  'review.no-text': 'Give the right value or wording.',
  'review.nothing-saved': 'Nothing was saved.',
  'review.cannot-accept.position': 'A quote that is out of place cannot be accepted.',
  'review.cannot-accept.value': 'There is no value to accept.',
  'review.cannot-accept.next': 'Correct it, or reject it.',
  'review.not-in-source': 'The quote is not in the source.',
  'review.not-in-source.next': 'Select it again.',
} as const;
