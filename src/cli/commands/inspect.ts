import type { Command } from 'commander';
import { inspectFile } from '../../documents/inspect.ts';
import type { Inspection } from '../../model/inspection.ts';
import { inspectionToText } from '../../render/terminal/inspection.ts';
import { printError } from '../command.ts';
import { addDocumentFlags, type DocumentFlags, expandFolders, withProgress } from '../documents.ts';
import {
  addOutputFlags,
  addSeverityFlags,
  type OutputFlags,
  type SeverityFlags,
  severityOptions,
} from '../flags.ts';
import { toJson, withOutput } from '../output.ts';

interface Flags extends OutputFlags<'text' | 'json' | 'jsonl'>, SeverityFlags, DocumentFlags {
  text?: boolean;
}

export function define(command: Command): void {
  command
    .description('show what would be sent, and what cannot be cited')
    .argument('<files...>', 'documents or folders; - for stdin')
    .option('--text', 'show all of the citable text, with the name of each place');
  addSeverityFlags(addOutputFlags(addDocumentFlags(command), ['text', 'json', 'jsonl']));
}

export async function run(paths: string[], flags: Flags): Promise<number> {
  const files = await expandFolders(paths);
  const options = { ...severityOptions(flags), text: flags.text };
  const inspectOne = (path: string): Promise<Inspection> =>
    withProgress(path, flags, (loading) => inspectFile(path, { ...loading, ...options }));
  return withOutput(flags.output, async ({ write, terminal }) => {
    const inspections: Inspection[] = [];
    for (const path of files) {
      // One unreadable file must not hide what is wrong with the others.
      const inspection = await (files.length > 1 ? inspectOne(path).catch(printError) : inspectOne(path));
      if (!inspection) continue;
      if (flags.format === 'jsonl') await write(`${toJson(inspection)}\n`);
      if (flags.format === 'text')
        await write(`${inspections.length ? '\n' : ''}${inspectionToText(inspection, terminal)}`);
      inspections.push(flags.format === 'json' ? inspection : { ...inspection, content: [] });
    }
    if (flags.format === 'json')
      await write(`${toJson(files.length === 1 ? inspections[0] : inspections, 2)}\n`);
    if (inspections.length < files.length) return 2;
    return inspections.every(({ ok }) => ok) ? 0 : 1;
  });
}
