import type { Command } from 'commander';
import { type InspectOptions, inspectFile } from '../../documents/inspection/inspect.ts';
import type { Inspection } from '../../model/inspection.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { inspectionToText } from '../../render/terminal/inspection.ts';
import { DEFAULT_MODEL } from '../../request/models.ts';
import { toJson } from '../../text/json.ts';
import { type ApiFlags, addApiFlags, clientFor } from '../api.ts';
import { printError } from '../command.ts';
import { addDocumentFlags, type DocumentFlags, expandFolders, withProgress } from '../documents.ts';
import {
  addOutputFlags,
  addSeverityFlags,
  type OutputFlags,
  type SeverityFlags,
  severityOptions,
} from '../flags.ts';
import { say } from '../language.ts';
import { withOutput } from '../output.ts';
import { refuseOverwrite } from '../overwrite.ts';

interface Flags extends OutputFlags<'text' | 'json' | 'jsonl'>, SeverityFlags, DocumentFlags, ApiFlags {
  text?: boolean;
  tokens?: boolean;
}

export function define(command: Command): void {
  command
    .description('show what would be sent, and what cannot be cited')
    .argument('<files...>', 'documents or folders; - for stdin')
    .option('--text', 'show all of the citable text, with the name of each place')
    .option('--tokens', 'count tokens, by sending each document to the API');
  addSeverityFlags(addOutputFlags(addDocumentFlags(addApiFlags(command)), ['text', 'json', 'jsonl']));
}

export async function run(paths: string[], flags: Flags): Promise<number> {
  const files = await expandFolders(paths);
  refuseOverwrite({ '--output': flags.output }, files);
  const options = {
    ...severityOptions(flags),
    text: flags.text,
    countTokens: flags.tokens ? await counter(flags) : undefined,
  };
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

async function counter(flags: ApiFlags): Promise<InspectOptions['countTokens']> {
  const [client, { countTokens }] = await Promise.all([clientFor(flags), import('../../claude/tokens.ts')]);
  const { model = DEFAULT_MODEL, offline } = flags;
  return async ({ block }) => {
    const tokens = await countTokens(client, { model, messages: [{ role: 'user', content: [block] }] });
    return { tokens, tokensFor: offline ? say(phrase('documents.tokens-estimated')) : model };
  };
}
