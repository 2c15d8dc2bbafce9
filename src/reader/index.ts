import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { type EntailmentModel, type ModelChooser, readerSetting } from '../model/reader.ts';
import { identityOf, type ModelSource, modelFor } from './catalogue.ts';
import { readInHost } from './connection.ts';
import { preparedFolder, scoreFolder } from './folders.ts';
import type { OnProgress } from './protocol.ts';
import { scoreSlot } from './score-cache.ts';

/** The models of a `reader` setting. None is fetched or loaded until a pair has no cached score. */
export function openReader(setting: string | undefined, onProgress?: OnProgress): ModelChooser | undefined {
  return (language) => cachedModel(modelFor(setting, language), onProgress);
}

function cachedModel(source: ModelSource, onProgress?: OnProgress): EntailmentModel {
  return {
    name: source.name,
    kind: source.kind,
    async infer(pairs) {
      const [folder, identity] = [scoreFolder(), identityOf(source)];
      const slots = pairs.map((pair) => scoreSlot(folder, identity, pair));
      const unread = pairs.filter((_, index) => !slots[index]?.cached);
      const fresh = (unread.length ? await readInHost({ source, pairs: unread }, onProgress) : []).values();
      return slots.map(({ cached, store }) => {
        const inference = cached ?? fresh.next().value;
        if (inference && !cached) store(inference);
        return inference;
      });
    },
  };
}

export interface PullOptions {
  /** As for `verify`. By default, both models. */
  reader?: string;
  onProgress?: OnProgress;
}

/** Fetches and prepares the reader ahead of use. */
export async function pullModels({
  reader,
  onProgress,
}: PullOptions = {}): Promise<{ model: string; folder: string }[]> {
  const setting = readerSetting(reader);
  if (setting === 'off') {
    throw new CitetrailError('invalid-option', phrase('reader.off'), {
      next: phrase('reader.off.next'),
    });
  }
  const sources = [modelFor(setting, 'other'), ...(setting ? [] : [modelFor(setting, 'english')])];
  for (const source of sources) await readInHost({ source, pairs: [] }, onProgress);
  return sources.map((source) => ({ model: source.name, folder: preparedFolder(source) }));
}
