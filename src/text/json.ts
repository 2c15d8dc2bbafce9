import { CitetrailError, messageOf } from '../model/error.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const problem = text.trim() ? `This is not valid JSON: ${messageOf(cause)}` : 'The file is empty.';
    throw new CitetrailError('invalid-json', problem, { next: 'Check that it was saved whole.', cause });
  }
}
