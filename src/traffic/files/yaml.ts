import * as yaml from 'js-yaml';
import { defaultLimits } from '../../model/limits.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { decodeUtf8 } from '../../text/utf8.ts';
import { refusal, type TrafficItem, unreadable } from '../calls/item.ts';
import { isMock } from '../containers/unpack.ts';

const STANDARD = 'tag:yaml.org,2002:';

/** Recorders add tags of their language, such as `!!python/unicode`. Only a binary one changes what a value is. */
function schema(): yaml.Schema {
  const resolve = (text: string, _isExplicit: boolean, tag: string): unknown =>
    tag.endsWith('binary') ? Buffer.from(text, 'base64') : text;
  const foreign = ['!', STANDARD].flatMap((tagName) =>
    [{ ...yaml.strTag, resolve }, yaml.seqTag, yaml.mapTag].map((tag) => ({
      ...tag,
      tagName,
      matchByTagPrefix: true,
    })),
  );
  return yaml.CORE_SCHEMA.withTags(foreign, yaml.mergeTag);
}

/** The documents of a YAML cassette. */
export function yamlItems(file: string, bytes: Uint8Array, stray: boolean): TrafficItem[] {
  const broken = (name: string, message: Phrase): TrafficItem =>
    unreadable(name, refusal(message, phrase('traffic.cassette.next')));
  let documents: unknown[];
  try {
    documents = yaml.loadAll(decodeUtf8(bytes), { schema: schema(), json: true });
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    // The parser's own words can quote the file, headers included.
    return [broken(`${file}:${(error.mark?.line ?? 0) + 1}`, phrase('traffic.invalid-yaml'))];
  }
  // Read as one recording, so that a retry is seen with the call that it repeats.
  if (documents.length > 1 && documents.every(isMock)) documents = [{ httpmock: documents }];
  return documents.flatMap((value, index) => {
    const name = documents.length > 1 ? `${file}#${index + 1}` : file;
    if (isEndless(value, bytes.length)) return broken(name, phrase('traffic.endless-aliases'));
    return value === null ? [] : { name, value, stray };
  });
}

/** Without aliases, a file holds fewer values than bytes. With them, it can stand for any number. */
function isEndless(document: unknown, bytes: number): boolean {
  let room = bytes + 1_000_000;
  const overflows = (value: unknown, depth: number): boolean => {
    if (--room < 0 || depth > defaultLimits.nesting) return true;
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
    return Object.values(value).some((inner) => overflows(inner, depth + 1));
  };
  return overflows(document, 0);
}
