export { buildRequest } from '../request/build.ts';
export { type History, toHistory, trimHistory } from '../request/history.ts';
export { type LintOptions, lint } from '../request/lint.ts';
export { type AskOptions, ask, askStream } from './ask.ts';
export type { Client } from './client.ts';
export { claudeJudge } from './judge.ts';
export type { AnswerEvent, Answered } from './live.ts';
export { citationMiddleware, type MiddlewareOptions } from './middleware.ts';
