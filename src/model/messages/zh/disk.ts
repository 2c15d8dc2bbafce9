import type { disk as english } from '../en/disk.ts';
import type { Translation } from '../template.ts';

export const disk: Translation<typeof english> = {
  'disk.locked': '进程 {owner} 正在使用 {folder}。',
  'disk.locked.next': '请等它结束。如果该进程不是 citetrail，请删除 {file}。',
  'disk.name-another': '请指定另一个文件。',
  'disk.same-file': '{other} 和 {flag} 指向同一个文件。',
  'disk.same-file.next': '请为它们各指定一个文件。',
  'disk.replaces-input': '{flag} 会覆盖输入文件 {path}。',
  'disk.no-such-file': '文件不存在。',
  'disk.is-folder': '这是文件夹，不是文件。',
  'disk.permission-denied': '没有访问权限。',
  'disk.full': '磁盘已满。',
  'disk.too-large.next': '请把它拆分成较小的几份。',
  'disk.too-large': '大小超过了 {limit} MB 的上限。',
  'disk.outside-documents': '它引用了 "documents" 文件夹之外的文件。',
  'disk.no-folder': '所在的文件夹不存在。',
  'disk.unwritable': '无法写入 {path}：{reason}',
  'disk.unwritable.next': '请换一个路径，或腾出磁盘空间。',
  'disk.unknown-encoding': '“{encoding}”不是有效的编码名称。',
};
