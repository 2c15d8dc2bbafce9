import search from 'approx-string-match';
import { type Finding, finding } from '../../../model/finding.ts';
import { phrase } from '../../../model/messages/phrase.ts';
import { excerpt } from '../../../text/excerpt.ts';
import { endOf, type Folded, fold } from '../../../text/fold.ts';
import { type RecognisedLine, SURE } from './lines.ts';

/** A line is in the layer when this share of its letter triples is. */
const PRESENT = 0.5;
const NUMBER = /\d+(?:[.,]\d+)*/g;

/** Compares the text that Claude would quote from a page with what OCR is sure of in its image. */
export function compareLayer(layerText: string, lines: readonly RecognisedLine[], page: number): Finding[] {
  const path = `page ${page}`;
  const layer = fold(layerText);
  const layerTriples = new Set(triples(layer.text));
  const findings: Finding[] = [];
  const missing: string[] = [];
  for (const line of lines) {
    const { text } = fold(line.text);
    const sure = line.confidence >= SURE;
    const matches = search(layer.text, text, Math.floor(text.length * 0.4));
    if (!matches.length && shareIn(layerTriples, triples(text)) < PRESENT) {
      if (sure && text.length >= 4) missing.push(line.text);
      continue;
    }
    // The layer may order a table's cells in another way. Then the whole page is all there is to compare with.
    const places = matches.length ? matches.map((match) => wordsAt(layer, match)) : [layerText];
    const differing = places.map((place) =>
      sureNumbers(line).filter((number) => !numbersIn(place).includes(plain(number))),
    );
    if (differing.some((numbers) => !numbers.length)) continue;
    findings.push(
      finding('text-layer-number', {
        message: phrase('documents.layer.number', { numbers: differing[0] ?? [] }),
        path,
        expected: excerpt(line.text),
        found: matches.length ? excerpt(places[0] ?? '') : undefined,
        fix: phrase('documents.layer.number.fix'),
      }),
    );
  }
  if (missing.length) {
    const message = phrase('documents.layer.missing');
    findings.push(
      finding('text-layer-missing', { message, path, expected: excerpt(missing.join(' '), 300) }),
    );
  }
  const seen = new Set(triples(fold(lines.map(({ text }) => text).join('')).text));
  if (shareIn(seen, [...layerTriples]) < PRESENT) {
    const message = phrase('documents.layer.unseen');
    findings.push(finding('text-layer-unseen', { message, path }));
  }
  return findings;
}

/** OCR often takes a comma for a point, so they count as one sign. */
const plain = (number: string): string => number.replaceAll(',', '.');

const numbersIn = (text: string): string[] =>
  (text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')).match(NUMBER) ?? []).map(plain);

/** A digit inside a Latin word is more often a misread letter than a number. */
function sureNumbers({ text, words }: RecognisedLine): string[] {
  const doubtful = words
    .filter((word) => word.confidence < SURE || /[a-z]\d|\d[a-z]/i.test(word.text))
    .flatMap((word) => word.text.match(NUMBER) ?? []);
  return (text.match(NUMBER) ?? []).filter((number) => !doubtful.some((part) => number.includes(part)));
}

/** The text layer's own words for a match, widened so that no number is cut in two. */
function wordsAt(layer: Folded, match: { start: number; end: number }): string {
  let [start, end] = [layer.offsets[match.start] ?? 0, endOf(layer, match.end - 1)];
  while (/[\d.,]/.test(layer.original.charAt(start - 1))) start--;
  while (/[\d.,]/.test(layer.original.charAt(end))) end++;
  return layer.original.slice(start, end);
}

function triples(text: string): string[] {
  const letters = text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return Array.from({ length: letters.length - 2 }, (_, at) => letters.slice(at, at + 3));
}

function shareIn(known: ReadonlySet<string>, items: readonly string[]): number {
  return items.length ? items.filter((item) => known.has(item)).length / items.length : 1;
}
