import { storeCaveats } from '../../model/caveats.ts';
import type { Pdf } from '../../pdf/pdf.ts';
import { uncitableText } from '../pdf/page-survey.ts';

export { pagesOfKind, surveyPages } from '../pdf/page-survey.ts';
export const annotationWarnings = (pdf: Pdf): { warnings?: string[] } =>
  storeCaveats({ warnings: uncitableText(pdf) });
