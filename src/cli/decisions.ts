import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import type { Command } from 'commander';
import type { DecisionLine } from '../model/decision.ts';
import { phrase } from '../model/messages/phrase.ts';
import { decisionsBeside } from '../review/beside.ts';
import { misuse } from './command.ts';

export function addByFlag(command: Command): Command {
  return command.option('--by <name>', 'who decides (default: your name in git, or your login)');
}

export function deciderName({ by }: { by?: string }): string {
  if (by?.trim()) return by.trim();
  try {
    return (
      execFileSync('git', ['config', 'user.name'], { encoding: 'utf8', stdio: 'pipe' }).trim() ||
      userInfo().username
    );
  } catch {
    return userInfo().username;
  }
}

export function addDecisionsFlag(command: Command): Command {
  return command.option('--decisions <file>', 'what people decided (default: the file beside each input)');
}

/** The lines of the file that was named, or else of those that lie beside the inputs. */
export async function decisionsFor(paths: readonly string[], named?: string): Promise<DecisionLine[]> {
  if (named !== undefined && !existsSync(named))
    throw misuse(phrase('review.no-file', { path: named }), phrase('review.no-decisions.next'));
  const files = named === undefined ? paths.map(decisionsBeside).filter(existsSync) : [named];
  return files.length ? files.flatMap((await import('../review/file.ts')).readDecisionLines) : [];
}
