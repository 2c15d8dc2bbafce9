/** The Chinese characters of the basic plane, to go inside a pattern's character class. Each is one code unit long. */
export const HAN = '\\u3400-\\u9fff';

const ANY_HAN = new RegExp(`[${HAN}]`);

export const isHan = (code: number): boolean => code >= 0x3400 && code <= 0x9fff;
export const hasHan = (text: string): boolean => ANY_HAN.test(text);
