import type { ApiRequest } from '../model/api.ts';
import { answerQuestion } from './answer.ts';
import { answerFields } from './fields.ts';
import type { Reply } from './script.ts';
import type { Search } from './search.ts';

/** What a responder is given. */
export interface Prompt {
  request: ApiRequest;
  /** The text of the last user turn. */
  question: string;
  search: Search;
}

/** Answers one kind of prompt by passage search, or gives undefined to pass it on. */
export type Responder = (prompt: Prompt) => Reply | undefined;

/** Tried in order, before the prompt is taken as a plain question. */
const RESPONDERS: Responder[] = [answerFields];

export function respond(prompt: Prompt): Reply {
  for (const responder of RESPONDERS) {
    const reply = responder(prompt);
    if (reply !== undefined) return reply;
  }
  return answerQuestion(prompt.question, prompt.search);
}
