import type { XmlReader } from './xml.ts';

/** A quick way to read an element that a part holds thousands of, nearly always in one plain form. */
export interface Shortcut {
  name: string;
  /** Gets the element's XML. False leaves it to the parser. */
  read(xml: string): boolean;
}

/** An element that is longer than this goes to the parser, so that it need not be held in a buffer. */
const LONGEST = 2 ** 20;

/** Offers each such element to the shortcut first, and passes all else to `parser`, in order. */
export function withShortcut(parser: XmlReader, { name, read }: Shortcut): XmlReader {
  const open = `<${name}`;
  // Faster than indexOf, which stops at every "<".
  const close = new RegExp(`</${name}>`, 'g');
  let held = '';
  let isOn = true;
  const pass = (xml: string): void => {
    // Inside a comment or CDATA, a tag is only text.
    if (xml.includes('<!')) isOn = false;
    if (xml) parser.write(xml);
  };
  return {
    write(chunk) {
      const text = held + chunk;
      let at = 0;
      while (isOn && close.test(text)) {
        const end = close.lastIndex;
        const start = at + Math.max(0, text.slice(at, end).indexOf(open));
        pass(text.slice(at, start));
        at = end;
        const xml = text.slice(start, at);
        if (!isOn || !read(xml)) pass(xml);
      }
      held = text.slice(at);
      if (isOn && held.length < LONGEST) return;
      [isOn, held] = [false, ''];
      parser.write(text.slice(at));
    },
    end() {
      parser.write(held);
      parser.end();
    },
  };
}
