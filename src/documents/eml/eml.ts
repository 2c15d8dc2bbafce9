import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import PostalMime, { type Address, type Email } from 'postal-mime';
import type { Document } from '../../model/document.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { excerpt } from '../../text/excerpt.ts';
import { startConversion } from '../conversion/conversion.ts';
import { damagedDocument } from '../conversion/refusals.ts';
import { partsOf } from '../html/html.ts';
import { parseHtml } from '../html/tree.ts';
import type { ConvertOptions } from '../options.ts';
import { type ProsePart, proseDocument, proseText } from '../prose/prose.ts';
import { decodeDocument } from '../text.ts';

/** Who wrote to whom and when, then the body as a mail program shows it: its HTML form, if it has one. */
export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  // The library would take bytes of no stated charset for Western ones.
  const raw = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  if (!raw.includes('\n')) throw damagedDocument(phrase('documents.mail.line-ends'));
  const source = /charset\s*=/i.test(raw) && !getBOMEncoding(bytes) ? bytes : decodeDocument(bytes, options);
  const mail = await PostalMime.parse(source).catch((cause) => {
    throw damagedDocument(phrase('documents.mail.damaged'), cause);
  });
  const headers = headerLines(mail);
  if (!headers.length && !mail.headers.some(({ key }) => key === 'content-type'))
    throw damagedDocument(phrase('documents.mail.no-headers'));
  const conversion = startConversion(options.limits);
  const shown = mail.html ? partsOf(parseHtml(mail.html, options.limits), conversion) : [];
  const body = shown.length ? shown : paragraphsOf(mail.text ?? '');
  if (mail.attachments.length) {
    const names = excerpt(mail.attachments.map(({ filename, mimeType }) => filename ?? mimeType).join(', '));
    conversion.notes.add(phrase('documents.note.attachments', { names }));
  }
  const parts = [...headers.map((text) => ({ text, label: 'mail header' })), ...body];
  if (proseText(parts).includes('\ufffd')) conversion.notes.add(phrase('documents.note.invalid-characters'));
  return proseDocument(parts, conversion.notes.all(), options);
}

function headerLines({ from, to, cc, subject, headers }: Email): string[] {
  // As it was written: in UTC, the day may be another.
  const date = headers.find(({ key }) => key === 'date')?.value;
  return Object.entries({
    From: from && namesOf([from]),
    To: namesOf(to),
    Cc: namesOf(cc),
    Date: date,
    Subject: subject,
  })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}: ${value}`);
}

function namesOf(addresses: readonly Address[] = []): string {
  return addresses
    .map(({ name, address, group }) =>
      group ? namesOf(group) : name && address ? `${name} <${address}>` : name || address,
    )
    .filter(Boolean)
    .join(', ');
}

const paragraphsOf = (text: string): ProsePart[] =>
  text
    .replace(/\r\n?/g, '\n')
    .split(/\n\s*\n/)
    .map((paragraph) => ({ text: paragraph.trim() }))
    .filter((paragraph) => paragraph.text);
