import type { logs as english } from '../en/logs.ts';
import type { Translation } from '../template.ts';

export const logs: Translation<typeof english> = {
  'logs.paths-or-pair': '请给出路径，或同时给出 --request 和 --response，两种方式只能选一种。',
  'logs.paths-or-pair.next': '请参阅 citetrail verify --help。',
  'logs.exchanges': '{count:次调用}',
  'logs.not-shown': '另有 {count:次}没有错误的调用未显示。用 --format jsonl 可查看全部。',

  'logs.skipped': '已跳过 {all}。',
  'logs.skipped.nothing-citable': '{count:次}没有可引用内容的调用',
  'logs.skipped.not-a-model-call': '{count:个}未调用模型的请求',
  'logs.skipped.retried': '{count:次}失败后重试成功的调用',
  'logs.skipped.not-traffic': '{count:个}其他文件或记录',
  'logs.nothing-found': '没有找到可核对的内容。',
  'logs.nothing-in-shard': '此分片中没有可核对的内容。',
  'logs.nothing-found.next': '请提供请求中含有文档或检索结果的调用记录。',
  'logs.nothing-readable': '输入的内容全部无法读取。',

  'logs.rulings-kept': '裁定保存在 {folder}，再次运行同一命令会接着进行，已有的裁定不再计费。',
  'logs.no-ruling': '有一条陈述没有得到裁定。',
  'logs.asks-again': '再次运行同一命令即可重新请求。',

  'logs.newer-report': '此报告的格式版本是 {version}。',
  'logs.newer-report.next': '请升级 citetrail 后再读取。',
  'logs.not-a-report': '这不是报告。',
  'logs.not-a-report.next': '请提供 citetrail verify --format json 或 jsonl 的输出。',
  'logs.no-report': '没有找到任何已核对调用的报告。',
  'logs.no-report.next': '请提供 citetrail verify --format json 或 jsonl 的输出，或一份人工决定文件。',
  'logs.no-decision': '没有找到任何人工决定。',
  'logs.no-decision.next': '请先用 citetrail review 复核。',

  'logs.shard-missing': '缺少分片 {index}/{count}。',
  'logs.shard-twice': '分片 {index}/{count} 重复了。',
  'logs.shard-cut-short': '分片 {index}/{count} 不完整。',
  'logs.shards-mixed': '这些分片来自 {runs} 次不同的运行，其路径或分片总数不同。',
  'logs.shards.next': '每个分片的输出都要提供，且只提供一次。所有分片须使用相同的路径运行。',
  'logs.not-a-shard': '请写成 i/n 的形式，从 1 开始计数，如 2/4。',
  'logs.untitled': '无标题的{source}',
};
