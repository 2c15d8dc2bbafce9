export type { Judge } from './judge.ts';
