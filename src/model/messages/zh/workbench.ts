import type { workbench as english } from '../en/workbench.ts';
import type { Translation } from '../template.ts';

export const workbench: Translation<typeof english> = {
  // The command
  'workbench.service-files': '服务模式不接受文件。',
  'workbench.service-files.next': '请在每次调用中附上文档，或去掉 --api。',
  'workbench.service-flags': '--host、--max-body 和 --max-queue 须与 --api 一起使用。',
  'workbench.service-flags.next': '工作台只监听 127.0.0.1。',
  'workbench.offline': '回答将来自段落检索，并非 Claude 生成。如需向 Claude 提问，请设置 ANTHROPIC_API_KEY。',
  'workbench.address': '工作台地址：{url}',
  'workbench.address.secret': '该地址含有打开工作台的口令，请勿外传。按 Ctrl-C 可停止工作台。',
  'workbench.port': '无法监听端口 {port}。{reason}',
  'workbench.port-in-use': '该端口已被占用。',
  'workbench.port.next': '请用 --port 另选一个端口，或用 --port 0 自动选择空闲端口。',

  // The server's refusals
  'workbench.explained': '{problem}\n{next}',
  'workbench.foreign-page': '工作台只响应它自己的页面。',
  'workbench.wrong-address': '请打开 citetrail 在终端中给出的完整地址。',
  'workbench.not-found': '没有这项内容。',
  'workbench.busy': '还有一项任务正在进行。',
  'workbench.busy.next': '请等它完成，或将其停止。',
  'workbench.no-documents': '还没有可供阅读的文档。',
  'workbench.no-documents.next': '请先添加文档。',
  'workbench.only-searched': '无法从供检索的文件夹中提取字段。',
  'workbench.only-searched.next': '请把文件添加到此页面，或对该文件夹运行 citetrail extract。',

  // Documents and saved calls
  'workbench.shelf-full': '{name}：工作台最多容纳 {megabytes} MB 的文档。',
  'workbench.shelf-full.next': '请先移除一些文档。',
  'workbench.scanned-pages': '第 {pages} 页没有可引用的文字。',
  'workbench.folder': '{name}（{count:个文件}，供检索）',
  'workbench.paths': '{count:个路径}',
  'workbench.more-unread': '其余 {count} 个见终端。',
  'workbench.lone-request': '{name} 是一个请求。请再打开它的响应，两者会一起核对。',
  'workbench.lone-response': '{name} 是一个响应。请再打开它的请求，两者会一起核对。',
  'workbench.long-log': '{name}：其中的问答超过 {most} 条。',
  'workbench.long-log.next': '较长的日志请用 citetrail verify --format html 查看。',
  'workbench.no-exchange': '{name}：其中没有带来源的问答。',
  'workbench.some-rows': '共 {total} 份文档，仅处理了 {done} 份。',
  'workbench.divider.removed': '已移除 {name}，以下是新的对话。',
  'workbench.divider.searched': '文档已超出单次请求的容量，改为检索，以下是新的对话。',

  // The next step after an error, for someone who is looking at the page
  'workbench.advice.key': '请在 ANTHROPIC_API_KEY 中设置有效的密钥，然后重新启动工作台。',
  'workbench.advice.model': '请确认你的密钥可以调用此模型。如需更换模型，请加上 --model 重新启动工作台。',
  'workbench.advice.endpoint': '请检查模型名称以及 ANTHROPIC_BASE_URL（如已设置），然后重新启动工作台。',
  'workbench.advice.too-much': '如果是发送的内容过多，请移除部分文档，或点击“重新开始”以清除之前的对话。',
  'workbench.advice.later': '请稍后重试。',
  'workbench.advice.scan': '如果是扫描件，请添加带文字层的版本，或加上 --ocr 重新启动工作台。',
  'workbench.advice.encoding': '请将其另存为 UTF-8 后重新添加，或加上 --encoding 重新启动工作台。',
  'workbench.advice.saved': '请打开已保存的问答或日志，或同时打开一个请求及其响应。',
  'workbench.advice.fields': '请用普通文字写出字段名称，不要重复，并以逗号分隔。',

  // The simulator
  'workbench.not-a-fault': '“{type}”不是可模拟的故障。',
  'workbench.not-a-fault.next': '请使用 400 至 599 的 HTTP 状态码，或以下之一：{names}。',
};
