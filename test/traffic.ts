// One sound exchange and one faulty one, and ways to read them back.
import { join } from 'node:path';
import { readExchanges } from '../src/traffic/read.ts';
import { verify } from '../src/verify/verify.ts';
import { folder } from './cli.ts';
import { atChars, exchange, LEASE, quoting, says, textDoc } from './exchanges.ts';

const lease = textDoc(LEASE, { title: 'Lease' });

export const sound = exchange([lease], [says('Rent is 900.', quoting(LEASE, 'Rent is 900. '))]);
export const faulty = exchange([lease], [says('Rent is 900.', atChars('Rent is 900. ', 13, 26))]);
export const plain = exchange([], [says('Hello.')]);

export const jsonl = (values) =>
  values.map((value) => `${typeof value === 'string' ? value : JSON.stringify(value)}\n`).join('');

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** Writes the files, and reads `paths` among them. Names in the result are relative. */
export async function read(files, paths = Object.keys(files), options = {}) {
  const root = folder(files);
  const local = (text) => text.replaceAll(`${root}/`, '');
  const [reports, errors, skipped] = [[], [], []];
  const exchanges = readExchanges(
    paths.map((path) => join(root, path)),
    {
      ...options,
      onError: (error) => errors.push(local(error.message)),
      onSkip: (name) => skipped.push(local(name)),
    },
  );
  for await (const each of exchanges) reports.push(await verify(each));
  const positions = reports.map(({ citations }) => citations.map(({ position }) => position).join());
  return { reports, errors, skipped, positions, names: reports.map(({ origin }) => local(origin.name)) };
}

/** The reports of one call, saved as JSON. */
export async function reportsOf(call) {
  const { reports, errors } = await read({ 'call.json': call });
  if (errors.length) throw new Error(errors.join('\n'));
  return reports;
}
