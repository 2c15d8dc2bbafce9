import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readBytes, readParsed } from '../../disk/read.ts';
import { badFields } from '../../extract/schema/names.ts';
import { type Fields, planOf } from '../../extract/schema/schema.ts';
import { located, messageOf } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { parseJson } from '../../text/json.ts';

/** JSON Schema as JSON or YAML, or a module whose default export, or `schema`, is what `extract` takes. */
export async function loadSchema(path: string): Promise<Fields> {
  const parse = /\.ya?ml$/i.test(path) ? (await import('js-yaml')).load : parseJson;
  const fields = /\.[cm]?[jt]s$/i.test(path)
    ? await exported(path)
    : await readParsed(path, (text) => parse(text) as Fields);
  try {
    planOf(fields);
    return fields;
  } catch (error) {
    throw located(path, error);
  }
}

async function exported(path: string): Promise<Fields> {
  // A missing file gets the usual message, and not the module loader's.
  await readBytes(path);
  const module = await import(pathToFileURL(resolve(path)).href).catch((error) => {
    const isTypeScript = Object(error).code === 'ERR_UNKNOWN_FILE_EXTENSION';
    const next = phrase(isTypeScript ? 'extract.schema-in-typescript.next' : 'extract.schema-not-run.next');
    throw badFields(phrase('common.located', { name: path, problem: messageOf(error) }), next);
  });
  const fields = module.schema ?? module.default?.schema ?? module.default;
  if (fields) return fields;
  throw badFields(
    phrase('extract.schema-not-exported', { path }),
    phrase('extract.schema-not-exported.next'),
  );
}
