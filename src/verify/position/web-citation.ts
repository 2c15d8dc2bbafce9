import { type ApiCitation, shown } from '../../model/api.ts';
import { finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { WebResult } from '../../sources/numbering.ts';
import type { Verdict } from './verdict.ts';

/** Web pages arrive encrypted, so only the URL and the title can be checked. */
export async function checkWebCitation(
  raw: ApiCitation,
  path: string,
  results: WebResult[],
): Promise<Verdict> {
  const url = shown(raw.url);
  const matches = results.filter((result) => result.url === url);
  if (!matches[0]) {
    const message = phrase('verify.web.missing', { url });
    const fix = phrase('verify.web.missing.fix');
    return { position: 'missing', findings: [finding('web-result-missing', { message, path, fix })] };
  }
  const message = phrase('verify.web.encrypted');
  const findings = [finding('web-quote-unchecked', { message, path })];
  const title = matches[0].title ?? url;
  if (raw.title && !matches.some((result) => result.title === raw.title || result.title === null)) {
    const message = phrase('verify.web.other-title', { url });
    findings.push(finding('title-mismatch', { message, path, found: title, expected: shown(raw.title) }));
  }
  const quote = typeof raw.cited_text === 'string' ? raw.cited_text : '';
  const text = /&#?\w+;/.test(quote) ? (await import('entities/decode')).decodeHTMLStrict(quote) : quote;
  const clipped = !quote.trim() || quote.endsWith('...');
  return { position: 'unchecked', passage: { text, title, place: url, url, clipped }, findings };
}
