import { LineCounter, parseAllDocuments, type ScalarTag } from 'yaml';
import { type Item, refusal, unreadable } from '../item.ts';
import { utf8Text } from '../utf8.ts';

/** Ruby writes `!binary` where the standard has `!!binary`. */
const rubyBinary: ScalarTag = { tag: '!binary', resolve: (text) => Buffer.from(text, 'base64') };

/** The documents of a YAML cassette. */
export function yamlItems(file: string, bytes: Uint8Array, stray: boolean): Item[] {
  const lineCounter = new LineCounter();
  const options = {
    customTags: [rubyBinary],
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    merge: true,
  };
  const documents = [...parseAllDocuments(utf8Text(bytes), options)];
  return documents.flatMap((document, index): Item[] => {
    const name = documents.length > 1 ? `${file}#${index + 1}` : file;
    const [error] = document.errors;
    const broken = (name: string, reason: string): Item[] => [
      unreadable(name, refusal(`This is not valid YAML: ${reason}.`, 'Record the cassette again.')),
    ];
    // Only the code is shown: the parser's message can quote the file, headers included.
    if (error)
      return broken(
        `${file}:${lineCounter.linePos(error.pos[0]).line}`,
        error.code.toLowerCase().replaceAll('_', ' '),
      );
    try {
      const value: unknown = document.toJS({ maxAliasCount: 10_000 });
      // An alias can make a value hold itself, and nothing that walks it would end.
      JSON.stringify(value, (_key, inner) => (inner?.type === 'Buffer' ? null : inner));
      return value === null ? [] : [{ name, value, stray }];
    } catch {
      return broken(name, 'its aliases or its nesting cannot be resolved');
    }
  });
}
