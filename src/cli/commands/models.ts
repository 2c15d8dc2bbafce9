import { Argument, type Command } from 'commander';
import { phrase } from '../../model/messages/phrase.ts';
import { pullModels } from '../../reader/index.ts';
import { harmless } from '../../render/terminal/layout.ts';
import { toJson } from '../../text/json.ts';
import { addOutputFlags, addReaderFlag, type OutputFlags } from '../flags.ts';
import { say } from '../language.ts';
import { withOutput } from '../output.ts';
import { refuseOverwrite } from '../overwrite.ts';
import { readerProgress } from '../progress.ts';

interface Flags extends OutputFlags<'text' | 'json'> {
  reader?: string;
}

export function define(command: Command): void {
  command
    .description('fetch the reader ahead of use, for an image or for CI')
    .addArgument(new Argument('<action>', 'what to do').choices(['pull']));
  addOutputFlags(addReaderFlag(command), ['text', 'json']);
}

export function run(_: string[], { reader, format, output }: Flags): Promise<number> {
  refuseOverwrite({ '--output': output });
  return withOutput(output, async ({ write }) => {
    const models = await pullModels({ reader, onProgress: readerProgress() });
    const lines = models.map(({ model, folder }) => say(phrase('cli.model-ready', { model, folder })));
    await write(`${format === 'json' ? toJson(models, 2) : harmless(lines.join('\n'))}\n`);
    return 0;
  });
}
