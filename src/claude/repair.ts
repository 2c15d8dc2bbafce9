import { continuesThread } from '../model/api.ts';
import { wordingOf } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { type Finding, finding, hasError } from '../model/finding.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { Report } from '../model/report.ts';
import type { RuleId } from '../model/rules/index.ts';
import type { Prepared } from '../request/build.ts';
import { toHistory } from '../request/history.ts';
import { writeRepairPrompt } from '../request/repair-prompt.ts';
import { replayable } from '../request/replayable.ts';
import { readResponse } from '../stream/assemble.ts';
import type { Answered } from './live.ts';
import { addUsage } from './loop.ts';

const WHOLE_ANSWER_RULES: RuleId[] = ['no-citations', 'answer-empty', 'leaked-markup'];

/** What Claude can put right. It can do nothing about the request, the sources, or a check that could not run. */
function faultsOf({ findings, citations }: Report): Finding[] {
  return findings.filter(({ rule, severity, claim, citation }) => {
    if (severity === 'note' || citations[citation ?? -1]?.position === 'unchecked') return false;
    return (claim ?? citation) !== undefined || WHOLE_ANSWER_RULES.includes(rule);
  });
}

/** An answer that was cut off would be cut off again. */
export const needsRepair = (report: Report): boolean => report.complete && hasError(faultsOf(report));

/** The first request again, with the turns that it led to and one more that lists the faults. */
export async function repairRequest(
  { request }: Prepared,
  { exchange, report }: Answered,
): Promise<Prepared> {
  const { content } = readResponse(exchange.response).message;
  // `toHistory` removes citations of sources that are missing. In a thread only the server knows which those are.
  const earlier = continuesThread(request)
    ? replayable([...exchange.request.messages, { role: 'assistant', content }])
    : (await toHistory(exchange)).messages;
  const faults = faultsOf(report);
  const turn = { role: 'user', content: [{ type: 'text', text: writeRepairPrompt(faults, report) }] };
  const rules = [...new Set(faults.map(({ rule }) => rule))];
  const note = finding('answer-repaired', {
    message: phrase('claude.repaired', { count: faults.length, rules }),
    path: `request.messages[${exchange.request.messages.length}]`,
  });
  const findings = [...(exchange.findings ?? []), note];
  return { request: { ...request, messages: [...earlier, turn] }, sources: exchange.sources, findings };
}

/** The second attempt's Exchange, with the first as it came and what was found in it. */
export function withAttempt(second: Exchange, { exchange: first, report }: Answered): Exchange {
  const { request, response, rulings } = first;
  return {
    ...second,
    attempts: [{ turns: request.messages.length, response, findings: report.findings }],
    usage: addUsage(report.usage, second.usage ?? readResponse(second.response).message.usage),
    ...(rulings && { rulings }),
  };
}

export function withFailedRepair(first: Exchange, error: Error): Exchange {
  const message = phrase('claude.repair-failed', { problem: wordingOf(error) });
  return {
    ...first,
    findings: [...(first.findings ?? []), finding('repair-failed', { message, path: 'response' })],
  };
}
