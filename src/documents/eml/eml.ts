import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import PostalMime, { type Address, type Email } from 'postal-mime';
import type { Document } from '../../model/document.ts';
import { excerpt } from '../../text/excerpt.ts';
import { startReading } from '../conversion/reading.ts';
import { damagedDocument } from '../conversion/refusals.ts';
import { partsOf } from '../html/html.ts';
import { parseHtml } from '../html/tree.ts';
import type { ConvertOptions } from '../options.ts';
import { flatten, type Part, proseDocument } from '../prose/prose.ts';
import { textOf } from '../text.ts';

/** Who wrote to whom and when, then the body as a mail program shows it: its HTML form, if it has one. */
export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  // The library would take bytes of no stated charset for Western ones.
  const raw = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  if (!raw.includes('\n')) throw damagedDocument('This is not a mail: its lines do not end in LF or CRLF.');
  const source = /charset\s*=/i.test(raw) && !getBOMEncoding(bytes) ? bytes : textOf(bytes, options);
  const mail = await PostalMime.parse(source).catch((cause) => {
    throw damagedDocument('The mail is damaged.', cause);
  });
  const headers = headerLines(mail);
  if (!headers.length && !mail.headers.some(({ key }) => key === 'content-type'))
    throw damagedDocument('This is not a mail: it has no sender, recipient, date or subject.');
  const reading = startReading(options.limits);
  const shown = mail.html ? partsOf(parseHtml(mail.html, options.limits), reading) : [];
  const body = shown.length ? shown : paragraphsOf(mail.text ?? '');
  if (mail.attachments.length) {
    const names = excerpt(mail.attachments.map(({ filename, mimeType }) => filename ?? mimeType).join(', '));
    reading.notes.add(`Attachments are not sent: ${names}. Save them, and give them as files.`);
  }
  const parts = [...headers.map((text) => ({ text, label: 'mail header' })), ...body];
  if (flatten(parts).includes('\ufffd'))
    reading.notes.add(
      'Some characters are not valid in the charset that the mail names, and are sent as \ufffd.',
    );
  return proseDocument(parts, [...reading.notes], options);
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

const paragraphsOf = (text: string): Part[] =>
  text
    .replace(/\r\n?/g, '\n')
    .split(/\n\s*\n/)
    .map((paragraph) => ({ text: paragraph.trim() }))
    .filter((paragraph) => paragraph.text);
