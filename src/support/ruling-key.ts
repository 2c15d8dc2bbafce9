import type { JudgeItem } from '../model/judge.ts';
import { sha256 } from '../text/sha256.ts';

/** A ruling holds for as long as the claim, its passages and its context stay the same. */
export async function rulingKey({ claim, passages, context }: JudgeItem): Promise<string> {
  return (await sha256(JSON.stringify([claim, passages, context]))).slice(0, 32);
}
