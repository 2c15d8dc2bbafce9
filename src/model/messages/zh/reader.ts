import type { reader as english } from '../en/reader.ts';
import type { Translation } from '../template.ts';

export const reader: Translation<typeof english> = {
  'reader.off': '阅读模型已关闭，没有需要下载的模型。',
  'reader.off.next': '请取消 CITETRAIL_READER 的设置，或指定一个阅读模型。',
  'reader.unknown': '“{setting}”不是有效的阅读模型。',
  'reader.unknown.next':
    '请填写 off、small、形如 owner/name 的模型库 id，或含有 model.safetensors 的文件夹。',
  'reader.architecture': '该模型不是带有“entailment”标签的 DeBERTa-v3 分类器。',
  'reader.architecture.next': '请指定这类模型，或使用默认的阅读模型。',
  'reader.stopped': '阅读模型的进程已停止（{reason}）。',
  'reader.exit-code': '退出码 {code}',
  'reader.stopped.next':
    '请确认 citetrail 安装完整、未被打包，并有 1 GB 可用内存。内存不足时可试用 --reader small。',
  'reader.pull-again': '请运行“citetrail models pull”重试。',
  'reader.not-fetched': '无法下载 {model}：{problem}',
  'reader.not-fetched.next':
    '请在能访问模型库的环境中运行“citetrail models pull”，或将 HF_ENDPOINT 设为镜像、将 HTTPS_PROXY 设为代理。',
  'reader.offline': '已设置 HF_HUB_OFFLINE。',
  'reader.offline.next': '请去掉该设置后运行一次“citetrail models pull”。',
  'reader.file-failed': '{file}：{problem}。',
  'reader.hub-status': '模型库返回了 {status}',
  'reader.checksum': '{file} 的校验和与锁定的值不符。',
  'reader.checksum.next': '请重试。如果使用了镜像或代理，请试试不用它们。',
  'reader.weight-type': '无法读取 {type} 类型的权重。',
  'reader.weights-cut': '{path} 不完整。',
  'reader.no-tensor': '{path} 中没有张量 {name}。',
};
