import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { displayName, fileError, readBytes, readParsed } from '../disk/read.ts';
import { CitetrailError, located } from '../model/error.ts';
import { assertExchange, type Exchange } from '../model/exchange.ts';
import { parseJson } from '../text/json.ts';

export interface ReadOptions {
  encoding?: string;
}

/** The exchanges in files and folders, in order. `-` is stdin. */
export async function* readExchanges(
  paths: string | string[],
  options: ReadOptions = {},
): AsyncGenerator<Exchange> {
  for (const path of [paths].flat()) {
    const isFolder =
      path !== '-' &&
      (await stat(path).catch((error) => Promise.reject(fileError(path, error)))).isDirectory();
    if (isFolder) yield* readFolder(path, options);
    else yield named(displayName(path), await readParsed(path, parseJson, options.encoding));
  }
}

export async function readPair(
  request: string,
  response: string,
  { encoding }: ReadOptions = {},
): Promise<Exchange> {
  const parseResponse = (text: string): unknown => (/^(?:event|data):/m.test(text) ? text : parseJson(text));
  return named(displayName(response), {
    request: await readParsed(request, parseJson, encoding),
    response: await readParsed(response, parseResponse, encoding),
  });
}

async function* readFolder(folder: string, options: ReadOptions): AsyncGenerator<Exchange> {
  const entries = (await readdir(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1));
  const find = (pattern: RegExp): string[] =>
    entries.map(({ name }) => name).filter((name) => pattern.test(name));
  const [request] = find(/^request\.json$/i);
  if (!request) {
    for (const entry of entries) {
      if (entry.isDirectory() || /\.json$/i.test(entry.name))
        yield* readExchanges(join(folder, entry.name), options);
    }
    return;
  }
  const responses = find(/^response\.(?:json|sse)$/i);
  if (!responses.length) {
    throw new CitetrailError('unreadable-input', `${folder}: There is a request but no response.`, {
      next: 'Add response.json or response.sse.',
    });
  }
  const sources: Exchange['sources'] = [];
  for (const name of find(/^document-\d+\./i)) {
    const copy = Buffer.from(await readBytes(join(folder, name))).toString('base64');
    sources.push({ kind: 'document', index: Number(/\d+/.exec(name)), name, copy });
  }
  for (const response of responses) {
    const exchange = await readPair(join(folder, request), join(folder, response), options);
    yield { ...exchange, sources, ...(responses.length === 1 && { origin: { name: folder } }) };
  }
}

function named(name: string, value: unknown): Exchange {
  try {
    assertExchange(value);
    return { ...value, origin: { ...value.origin, name } };
  } catch (error) {
    throw located(name, error);
  }
}
