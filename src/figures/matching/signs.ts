// Words can carry a sign: "a loss of 5" and "down 5%" are (5) and -5%.
import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Figure } from '../places/figure.ts';
import { labelCoverage } from './naming.ts';
import { conflict, conflictWith, type FigureDoubt, shown, unshown } from './resolution.ts';

/** In "Net income (loss)", the word in brackets is only for values in brackets. */
const unbracketed = (text: string): string => text.replace(/[(（][^()（）]*[)）]/g, ' ');
const saysLoss = ({ phrase }: Figure): boolean => says('loss', unbracketed(phrase));

const unsure = (stated: Figure, source: Figure): FigureDoubt =>
  unshown(phrase('figures.other-sign', { found: shown(source), stated: stated.written }));

/** "Rose by 5", where the cell has (5), or is labelled a decrease. */
function wrongDirection(stated: Figure, source: Figure): FigureDoubt | undefined {
  const isNegative = source.quantity.value < 0;
  const isFall = isNegative || (says('down', unbracketed(source.phrase)) && !says('up', source.phrase));
  if (stated.direction === (isFall ? -1 : 1)) return undefined;
  // A cost is in brackets because it is taken off, and not because it fell.
  return isNegative && says('deduction', source.phrase) && source.role !== 'change'
    ? unsure(stated, source)
    : conflict(stated.phrase.trim(), shown(source), source.cell?.name);
}

function addedMinus(stated: Figure, source: Figure): FigureDoubt | undefined {
  const { phrase } = source;
  if ((says('loss', phrase) && !says('profit', phrase)) || says('down', phrase)) return undefined;
  return says('signed', phrase) && !says('loss', phrase)
    ? conflictWith(stated, source)
    : unsure(stated, source);
}

/** In "used $14 million, up from $9 million" and "a loss of $5 million, or $2 a share", one word signs both. */
const wordsFor = ({ phrase, topic = '' }: Figure): string => unbracketed(`${topic} ${phrase}`);

function droppedMinus(stated: Figure, source: Figure, row: readonly Figure[]): FigureDoubt | undefined {
  const [words, sentence] = [unbracketed(stated.phrase), stated.sentence?.text ?? ''];
  const isFall = stated.role !== 'level' && stated.role !== 'base' && says('down', words);
  const isLoss = says('loss', words) || (says('loss', wordsFor(stated)) && !says('profit', words));
  if (isLoss || isFall || says('deduction', wordsFor(stated)) || says('lessLabel', source.phrase))
    return undefined;
  const isSigned =
    says('signed', source.phrase) ||
    (says('loss', source.phrase) && says('profit', words)) ||
    source.quantity.kind === 'measure';
  if (isSigned)
    return says('loss', sentence) && source.quantity.kind !== 'measure'
      ? unsure(stated, source)
      : conflictWith(stated, source);
  // A row such as "Gain on sales" is in brackets throughout because it is taken off.
  const isTakenOff =
    row.length > 1 &&
    source.quantity.kind !== 'percent' &&
    row.every(({ quantity }) => quantity.value < 0) &&
    labelCoverage(source, stated) >= 0.5;
  return isTakenOff || (says('loss', sentence) && !says('profit', sentence))
    ? undefined
    : unsure(stated, source);
}

/** Why two figures of the same size may differ in sign. */
export function signDoubt(
  stated: Figure,
  source: Figure,
  sources: readonly Figure[],
): FigureDoubt | undefined {
  const [claimed, actual] = [stated.quantity.value, source.quantity.value];
  if (stated.role === 'change' && stated.direction && claimed > 0 && source.cell && !saysLoss(stated))
    return wrongDirection(stated, source);
  if (claimed < 0 && actual > 0) return addedMinus(stated, source);
  const row = sources.filter((each) => each.series === source.series);
  if (claimed > 0 && actual < 0) return droppedMinus(stated, source, row);
  if (!source.cell || actual <= 0 || claimed <= 0 || saysLoss(source)) return undefined;
  if (!saysLoss(stated) || says('profit', stated.phrase)) return undefined;
  // A row that has a negative value, or provides for a loss, would print this one as negative too.
  const isSignedRow = says('loss', source.phrase) || row.some(({ quantity }) => quantity.value < 0);
  if (isSignedRow && says('signed', source.phrase)) return conflictWith(stated, source);
  return says('profit', unbracketed(source.phrase)) ? unsure(stated, source) : undefined;
}
