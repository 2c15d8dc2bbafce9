import type { relay as english } from '../en/relay.ts';
import type { Translation } from '../template.ts';

export const relay: Translation<typeof english> = {
  'relay.failed': '回答失败。',
  'relay.failed-with-code': '回答失败（{code}）。',
  'relay.gone': '此回答已无法继续接收，请重新提问。',
  'relay.busy': '正在生成的回答过多，请稍后再试。',
};
