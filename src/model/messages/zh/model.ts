import type { model as english } from '../en/model.ts';
import type { Translation } from '../template.ts';

export const model: Translation<typeof english> = {
  'model.not-an-exchange': '这不是调用记录。',
  'model.not-an-exchange.next': '请传入含有“request”和“response”的对象。',
  'model.newer-exchange': '该调用记录的格式版本为 {version}。',
  'model.newer-exchange.next': '请升级 citetrail 后再读取。',
  'model.no-messages': '请求中没有“messages”列表。',
  'model.no-messages.next': '请传入发送给 Messages API 的请求体。',
  'model.no-content': '响应中没有“content”列表。',
  'model.no-content.next': '请传入消息本身、它的流事件，或流的原始文本。',
  'model.misshapen': '“{key}”与 citetrail 写出的格式不符。',
  'model.misshapen.next': '请删除它，或重新保存该调用记录。',
};
