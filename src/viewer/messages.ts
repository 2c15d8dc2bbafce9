// The Chinese messages that a Report or a relay can hold. English needs no catalogue, since a Report has it in full.
import { fill } from '../model/messages/template.ts';
import { claude } from '../model/messages/zh/claude.ts';
import { common } from '../model/messages/zh/common.ts';
import { figures } from '../model/messages/zh/figures.ts';
import { model } from '../model/messages/zh/model.ts';
import { reader } from '../model/messages/zh/reader.ts';
import { relay } from '../model/messages/zh/relay.ts';
import { review } from '../model/messages/zh/review.ts';
import { sources } from '../model/messages/zh/sources.ts';
import { stream } from '../model/messages/zh/stream.ts';
import { support } from '../model/messages/zh/support.ts';
import { verify } from '../model/messages/zh/verify.ts';
import type { Translate } from '../render/translate.ts';

const zh = {
  ...common,
  ...model,
  ...stream,
  ...figures,
  ...support,
  ...reader,
  ...sources,
  ...review,
  ...verify,
  ...claude,
  ...relay,
};

export const translate: Translate = (english, phrase, language) => {
  try {
    return language === 'zh' && phrase ? fill(phrase, zh, language) : english;
  } catch {
    return english;
  }
};
