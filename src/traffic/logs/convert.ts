import { type LooseObject, listOf } from '../calls/loose.ts';
import { isNative, withOwnMembers } from '../calls/native.ts';
import { unknownShape } from '../calls/refusals.ts';
import { convertClientCall } from '../clients/convert.ts';
import { bedrockLog } from './bedrock.ts';
import { langSmith } from './langsmith.ts';
import { liteLlmLog } from './litellm.ts';
import { openTelemetry } from './opentelemetry.ts';

const LOGS = [liteLlmLog, langSmith, bedrockLog, openTelemetry];

/** A logger's record, or a call in a client's shapes, as exchanges. Undefined if it is neither. */
export function convertRecord(record: LooseObject): LooseObject[] | 'not-a-model-call' | undefined {
  const log = record.request && record.response ? undefined : LOGS.find((each) => each.recognises(record));
  if (!log) return convertClientCall({ ...record, ...withOwnMembers(record) });
  const logged = log.read(record);
  if (!logged) return 'not-a-model-call';
  const { findings = [], ...call } = logged;
  const exchanges: LooseObject[] | undefined = isNative(call) ? [call] : convertClientCall(call);
  if (!exchanges) throw unknownShape(call);
  return exchanges.map((each) => ({
    ...each,
    origin: { format: log.format },
    findings: [...findings, ...listOf(each.findings)],
  }));
}
