import type { Exchange } from '../../model/exchange.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { explainForPage } from '../advice.ts';
import type { Notice } from '../protocol.ts';
import type { Revisions } from './revisions.ts';
import { type GivenFile, openSaved } from './saved.ts';
import type { Shelf } from './shelf.ts';
import { type SortedFile, sortUploads } from './uploads.ts';

/** Reads the files that the user gives, one at a time, and keeps what it has to say about them. */
export interface FileIntake {
  /** A saved call is opened, and any other file is a document. With `savedOnly`, any other file is refused. */
  take(files: GivenFile[], savedOnly: boolean): void;
  /** Resolves when all the files that were given so far have been read or refused. */
  settled(): Promise<void>;
  reading(): string[];
  notices(): Notice[];
  /** The names of the documents whose refusals are still on the page. */
  refused(): string[];
  dismiss(noticeId: string): void;
}

export function createFileIntake(
  shelf: Shelf,
  revisions: Revisions,
  open: (exchange: Exchange) => Promise<void>,
): FileIntake {
  const unread = new Set<string[]>();
  /** By file name, so that a file that is given again replaces what was said about it. */
  const noticed = new Map<string, { notice: Notice; file: SortedFile }>();
  let queue = Promise.resolve();

  const notify = (file: SortedFile, tone: Notice['tone'], text: Notice['text']): void => {
    noticed.set(file.name, { file, notice: { id: crypto.randomUUID(), tone, text } });
  };
  // Only its name is needed from here on, so its bytes are let go.
  const refuse = ({ name, kind }: SortedFile, error: unknown): void =>
    notify({ name, kind, bytes: new Uint8Array() }, 'error', explainForPage(error));
  const noticedWith = (tone: Notice['tone']): SortedFile[] =>
    [...noticed.values()].filter(({ notice }) => notice.tone === tone).map(({ file }) => file);

  async function read(file: SortedFile): Promise<void> {
    const { name, kind, response } = file;
    for (const each of [file, response ?? file]) noticed.delete(each.name);
    if (kind === 'document') await shelf.add(name, file.bytes);
    else if (kind === 'calls' || response) await openSaved(file, open);
    // The notice holds the file until its other half comes.
    else notify(file, 'warning', phrase(`workbench.lone-${kind}`, { name }));
  }

  return {
    take(files, savedOnly) {
      const names = files.map(({ name }) => name);
      unread.add(names);
      revisions.next();
      queue = queue.then(async () => {
        for (const file of sortUploads(files, noticedWith('warning'), savedOnly)) {
          await read(file).catch((error) => refuse(file, error));
          if (names.includes(file.name)) names.splice(names.indexOf(file.name), 1);
          revisions.next();
        }
        unread.delete(names);
        revisions.next();
      });
    },
    settled: () => queue,
    reading: () => [...unread].flat(),
    notices: () => Array.from(noticed.values(), ({ notice }) => notice),
    refused: () => noticedWith('error').flatMap(({ kind, name }) => (kind === 'document' ? name : [])),
    dismiss(id) {
      for (const [name, { notice }] of noticed) if (notice.id === id) noticed.delete(name);
      revisions.next();
    },
  };
}
