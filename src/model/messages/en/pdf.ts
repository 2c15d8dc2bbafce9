export const pdf = {
  'pdf.encrypted': 'The PDF is encrypted.',
  'pdf.encrypted.next': 'Save a copy without its password.',
  'pdf.damaged': 'The PDF is damaged or truncated.',
  'pdf.damaged-page': 'Page {page} of the PDF is damaged.',
  'pdf.unreadable': 'The PDF is damaged: PDFium could not read it.',
  'pdf.damaged.next': 'Download or export it again.',
} as const;
