import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { EntailmentModel } from '../model/reader.ts';
import { packageFile } from './package-file.ts';

export const FILES = ['config.json', 'tokenizer.json', 'model.safetensors'] as const;

/** Where a model comes from. Plain JSON, since it is sent to the reader's process. */
export interface ModelSource extends Pick<EntailmentModel, 'name' | 'kind'> {
  /** The hub's commit or branch. For a folder, the size and time of its weights. */
  revision: string;
  folder?: string;
  sha256?: Record<(typeof FILES)[number], string>;
  /** A file of `adapters/`. Its name holds a hash of its content. */
  adapter?: string;
}

const ENGLISH: ModelSource = {
  name: 'MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli',
  kind: 'english',
  revision: 'b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7',
  sha256: {
    'config.json': '7f9d420b616691c5b575bab8839719aefbddc656d8e1316519414b097ce43e3d',
    'tokenizer.json': '7aa118770f066a74530d161c7d0b994d0629cc0ff3a0df213f184192773f960a',
    'model.safetensors': 'c03cd208bf920b4fbbb182a0535859a566e8acc3477d2b536bf87b769978524b',
  },
};

const MULTILINGUAL: ModelSource = {
  name: 'MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7',
  kind: 'multilingual',
  revision: 'b5113eb38ab63efdd7f280f8c144ea8b13f978ce',
  sha256: {
    'config.json': 'bc7b85f164a17c1b007d87fb99d3676f4a4d2e6511d2288dd3f5334dc0f34e6b',
    'tokenizer.json': 'e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a',
    'model.safetensors': '7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541',
  },
};

let adapters: string[] | undefined;

function adapted(source: ModelSource): ModelSource {
  adapters ??= readdirSync(packageFile('adapters'));
  return { ...source, adapter: adapters.find((file) => file.startsWith(`${source.kind}-`)) };
}

const HUB_ID = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/;

/** The model that a `reader` setting names. With no setting, the language chooses. */
export function modelFor(setting: string | undefined, language: 'english' | 'other'): ModelSource {
  if (!setting) return adapted(language === 'english' ? ENGLISH : MULTILINGUAL);
  if (setting.toLowerCase() === 'small') return adapted(MULTILINGUAL);
  const weights = statSync(join(setting, 'model.safetensors'), { throwIfNoEntry: false });
  if (weights) {
    const folder = resolve(setting);
    return { name: basename(folder), kind: 'custom', folder, revision: `${weights.size}-${weights.mtimeMs}` };
  }
  const [, name, revision] = HUB_ID.exec(setting) ?? [];
  if (!name) {
    throw new CitetrailError('invalid-option', phrase('reader.unknown', { setting }), {
      next: phrase('reader.unknown.next'),
    });
  }
  const pinned = [ENGLISH, MULTILINGUAL].find((each) => each.name === name && !revision);
  return pinned ? adapted(pinned) : { name, kind: 'custom', revision: revision ?? 'main' };
}

/** Raise it when a change to the graph or its weights changes scores: prepared models and cached scores then lapse. */
const GRAPH_VERSION = 1;

/** Differs whenever the model's answers could. */
export function identityOf({ name, folder, revision, adapter }: ModelSource): string {
  return JSON.stringify([folder ?? name, revision, adapter, GRAPH_VERSION]);
}
