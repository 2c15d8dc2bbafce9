import type { RuleGroup } from './rule.ts';

export const documentRules = {
  'nothing-citable': {
    severity: 'error',
    title: 'No page can be cited',
    description:
      'The PDF has no usable text on any page, so `ask` does not send it. If it is a scan, use `--ocr`.',
  },
  'text-uncitable': {
    severity: 'warning',
    title: 'Form values or annotations cannot be cited',
    description:
      'They lie outside the text of the PDF page, so an answer may miss them, or cite the text that they amend. ' +
      '`loadDocument` and the commands send a filled form as text, so that its values can be cited. Otherwise, print the file to a new PDF.',
  },
  'document-too-large': {
    severity: 'warning',
    title: 'The document does not fit in a request',
    description: 'As it would be sent, it is past the size limit of a request. Use `--upload`, or split it.',
  },
  'text-layer-missing': {
    severity: 'warning',
    title: 'The page shows text that its text layer lacks',
    description:
      '`inspect --ocr` read it in the page image. Claude may see it there, but cannot cite it. Pasted pictures of ' +
      'tables, and stamps, are the usual causes.',
  },
  'text-layer-number': {
    severity: 'warning',
    title: 'A number differs between the page and its text layer',
    description:
      'Quotes come from the text layer, so a citation would pass with a figure that readers do not see. OCR can ' +
      'misread too: look at the page.',
  },
  'text-layer-unseen': {
    severity: 'warning',
    title: 'The text layer was not found in the page image',
    description:
      'The text is invisible, in a language that OCR does not read, or in a font that the PDF does not embed. ' +
      'The page was not compared in full.',
  },
} satisfies RuleGroup;
