import type { Action, Correction } from '../../../model/decision.ts';
import type { Phrase } from '../../../model/messages/template.ts';
import { translated } from '../../../model/messages/translate.ts';
import { type Words, wordsFor } from '../../../render/words/index.ts';
import { caller, chosenLanguage, readSettings } from '../../page/browser.ts';
import type { ListPosition, ListView, PickedQuote, ReviewSettings, SourceView } from '../protocol.ts';
import { type ReviewWords, reviewWords } from './words.ts';

export const settings = readSettings<ReviewSettings>();

/** The decision that is being written. What is typed stays in its inputs. */
interface DecisionDraft {
  action: Action;
  quote?: PickedQuote & { text: string };
  /** What the checker made of the correction, when it did not pass. */
  doubted?: Correction;
}

/** All that the page is drawn from. */
export const state = {
  language: settings.language ?? chosenLanguage(),
  view: 'queue' as ListView,
  search: '',
  place: undefined as ListPosition | undefined,
  source: undefined as SourceView | undefined,
  draft: undefined as DecisionDraft | undefined,
  /** Waiting for the server. No decision can be begun, since it might be on an item that has not been seen. */
  isBusy: false,
  /** Only a narrow screen hides the list. */
  showsList: false,
  notice: '',
  error: '',
};

export const words = (): ReviewWords => reviewWords[state.language];
export const shared = (): Words => wordsFor(state.language);
export const say = (english: string, phrase?: Phrase): string => translated(english, phrase, state.language);
export const call = caller(() => words().unreachable);

export const part = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;
export const input = (name: string): HTMLInputElement => part(`[name="${name}"]`);
