import type { pdf as english } from '../en/pdf.ts';
import type { Translation } from '../template.ts';

export const pdf: Translation<typeof english> = {
  'pdf.encrypted': '此 PDF 已加密。',
  'pdf.encrypted.next': '请另存一份没有密码的副本。',
  'pdf.damaged': '此 PDF 已损坏或不完整。',
  'pdf.damaged-page': '此 PDF 的第 {page} 页已损坏。',
  'pdf.unreadable': '此 PDF 已损坏，PDFium 无法读取。',
  'pdf.damaged.next': '请重新下载或导出。',
};
