import { messageOf } from '../../model/error.ts';
import { sizeText } from '../../text/sizes.ts';
import { call, settings, words } from './state.ts';

let uploads = Promise.resolve();

/** Resolves when the server has every file that was given so far. It may not have read them yet. */
export const uploaded = (): Promise<void> => uploads;

/** With `savedOnly`, a file that is not a saved call is refused instead of being added as a document. */
export function upload(files: File[], savedOnly: boolean, complain: (message: string) => void): void {
  uploads = uploads
    .then(async () => {
      for (const form of await formsOf(files, complain)) await call('POST', `files?saved=${savedOnly}`, form);
    })
    .catch((error) => complain(messageOf(error)));
}

/** Files go together as far as the limit allows, so that the server can put a request with its response. */
async function formsOf(files: File[], complain: (message: string) => void): Promise<FormData[]> {
  const forms: FormData[] = [];
  let room = -1;
  for (const file of files) {
    if (file.size > settings.uploadBytes)
      complain(words().tooLarge(file.name, sizeText(settings.uploadBytes)));
    else if (!(await isReadable(file))) complain(words().notAFile(file.name));
    else {
      if (file.size > room) {
        forms.push(new FormData());
        room = settings.uploadBytes;
      }
      forms.at(-1)?.append('files', file);
      room -= file.size;
    }
  }
  return forms;
}

/** A folder that is dropped looks like a file until it is read. */
const isReadable = (file: File): Promise<boolean> =>
  file
    .stream()
    .getReader()
    .read()
    .then(
      () => true,
      () => false,
    );
