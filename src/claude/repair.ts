import { continuesThread } from '../model/api.ts';
import type { Exchange } from '../model/exchange.ts';
import { type Finding, finding, hasError } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import type { RuleId } from '../model/rules/index.ts';
import type { Prepared } from '../request/build.ts';
import { toHistory } from '../request/history.ts';
import { writeRepairPrompt } from '../request/repair-prompt.ts';
import { replayable } from '../request/replayable.ts';
import { readResponse } from '../stream/assemble.ts';
import { plural } from '../text/excerpt.ts';
import type { Answered } from './live.ts';
import { addUsage } from './loop.ts';

const OF_THE_WHOLE: RuleId[] = ['no-citations', 'answer-empty', 'leaked-markup'];

/** What Claude can put right. It can do nothing about the request, the sources, or a check that could not run. */
function faultsOf({ findings, citations }: Report): Finding[] {
  return findings.filter(({ rule, severity, claim, citation }) => {
    if (severity === 'note' || citations[citation ?? -1]?.position === 'unchecked') return false;
    return (claim ?? citation) !== undefined || OF_THE_WHOLE.includes(rule);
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
  // `toHistory` takes out the citations that lead nowhere, which it cannot tell in a thread.
  const earlier = continuesThread(request)
    ? replayable([...exchange.request.messages, { role: 'assistant', content }])
    : (await toHistory(exchange)).messages;
  const faults = faultsOf(report);
  const turn = { role: 'user', content: [{ type: 'text', text: writeRepairPrompt(faults, report) }] };
  const rules = [...new Set(faults.map(({ rule }) => rule))].join(', ');
  const note = finding('answer-repaired', {
    message: `The first answer had ${plural(faults.length, 'fault')} (${rules}). This is the second.`,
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
  const message = `Asking for a repair failed, so this is the first answer. ${error.message}`;
  return {
    ...first,
    findings: [...(first.findings ?? []), finding('repair-failed', { message, path: 'response' })],
  };
}
