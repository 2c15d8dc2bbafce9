import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readBytes, readParsed } from '../../disk/read.ts';
import { badFields } from '../../extract/schema/names.ts';
import { type Fields, planOf } from '../../extract/schema/schema.ts';
import { located, messageOf } from '../../model/error.ts';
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
    const next = isTypeScript
      ? 'This Node cannot run TypeScript. Save it as .mjs.'
      : 'Check that Node can run it.';
    throw badFields(`${path}: ${messageOf(error)}`, next);
  });
  const fields = module.schema ?? module.default?.schema ?? module.default;
  if (fields) return fields;
  throw badFields(`${path}: It exports no schema.`, 'Export it as the default, or as "schema".');
}
