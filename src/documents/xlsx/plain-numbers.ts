// Most numbers have a format such as `$#,##0.00`: fixed decimals, with the same text around every value. The library
// says what that text is, and the digits are written here, which is many times as fast.

/** Quoted and escaped text, padding, colours and currency signs: all that is not about the digits. */
const LITERALS = /"[^"]*"|[\\_*].|\[(?:[a-z]{3,7}|\$[^\]]*)\]|[-+$€£¥() ]/gi;
const PLAIN = /^(#,##)?0(?:\.(0{1,6}))?(%)?$/;
const SAMPLE = 1234;
/** Excel keeps 15 digits, and rounds on those. Below this size they include three past the last one shown. */
const LARGEST = 1e12;

type Writer = (value: number) => string | undefined;

/** Writes what `display` would. It gives undefined for any format or value that needs the library. */
export function plainNumbers(code: string, display: (value: number) => string): Writer {
  const [positive = '', negative = positive, ...others] = code.replace(LITERALS, '').split(';');
  // A condition in any section changes which values the first two take.
  if (others.join().includes('[')) return () => undefined;
  const above = PLAIN.test(negative) || negative === '' ? writerOf(positive, 1, display) : undefined;
  const below = above && writerOf(negative, -1, display);
  return (value) => (value < 0 ? below?.(-value) : above?.(value));
}

/** With zeros in front, to as many digits as `unit` has zeros. */
const padded = (value: number, unit: number): string => `${(unit + value) | 0}`.slice(1);

/** Three digits at a time, since V8 has the text of small whole numbers at hand, and is slow to write any other. */
function inThousands(whole: number, separator: string): string {
  if (whole < 1000) return `${whole | 0}`;
  const above = Math.floor(whole / 1000);
  return inThousands(above, separator) + separator + padded(whole - above * 1000, 1000);
}

function writerOf(section: string, sign: number, display: (value: number) => string): Writer | undefined {
  const [isPlain, grouped, zeros = '', percent] = PLAIN.exec(section) ?? [];
  if (!isPlain) return undefined;
  const unit = 10 ** zeros.length;
  const scale = percent ? 100 * unit : unit;
  const digitsOf = (size: number): string | undefined => {
    const scaled = size * scale;
    const rounded = Math.round(scaled);
    // Zero can have a section of its own, and near a half the last binary digit would decide.
    if (!rounded || rounded >= LARGEST || Math.abs(scaled - rounded) > 0.499) return undefined;
    const whole = Math.floor(rounded / unit);
    return inThousands(whole, grouped ? ',' : '') + (zeros && `.${padded(rounded - whole * unit, unit)}`);
  };
  const [before, after, ...more] = display(sign * SAMPLE).split(digitsOf(SAMPLE) as string);
  if (after === undefined || more.length) return undefined;
  return (size) => {
    const digits = digitsOf(size);
    return digits && before + digits + after;
  };
}
