import type { search as english } from '../en/search.ts';
import type { Translation } from '../template.ts';

export const search: Translation<typeof english> = {
  'search.not-a-list': '检索返回的不是列表。',
  'search.no-text': '检索返回了一个没有 "text" 的片段。',
  'search.bad-results.next':
    '请返回由 {text, id, title, place} 组成的列表；如果是数据库，返回查询结果的各行即可。',
  'search.foreign-database': '这是其他程序的数据库。',
  'search.unusable-index': '索引 {path} 无法使用：{reason}',
  'search.unusable-index.next':
    '请用 --index 指定另一个文件。如果这个索引已损坏，删除即可，它会根据文档重建。',
  'search.nothing-to-search': '{paths} 中没有可检索的文件。',
  'search.nothing-to-search.next': '请提供文档，或存放文档的文件夹。',
  'search.unsupported': '不支持这种格式。',
  'search.no-content.next': '请改为整份发送。',
  'search.bad-query': '检索需要一个字符串，且 "limit" 至少为 1。',
  'search.bad-query.next': '调用方式如 search("通知期", { limit: 8 })。',
  'search.scanned-pages': '{pages}没有可用的文字。请使用 --ocr。',
  'search.files-unread': '有 {count:个文件}全部或部分无法检索：{names}',
  'search.files-unread.fix': '命令行会打印原因，索引的 `unread` 中也有列出。',
  'search.no-files': '没有可检索的文件。',
  'search.no-files.next': '请指定文件或其所在的文件夹。',
  'search.too-much': '文件太多，单个请求容纳不下。',
  'search.not-searched': '未检索：{name}：{reason}',
  'search.searching': '正在检索 {count:个文件}。',
};
