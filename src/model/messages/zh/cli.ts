import type { cli as english } from '../en/cli.ts';
import type { Translation } from '../template.ts';

export const cli: Translation<typeof english> = {
  'cli.fetching': '正在下载',
  'cli.fetching-reader': '正在下载阅读模型 {model}（{megabytes} MB）。它会保存在本机，供以后使用。',
  'cli.preparing-reader': '正在准备阅读模型',
  'cli.layers-done': '{done}/{total} 层',
  'cli.reading': '正在读取',
  'cli.sentences-done': '{done}/{total} 句',
  'cli.checking': '正在核对',
  'cli.indexing': '正在建立索引',
  'cli.judging': '裁判正在判定',
};
