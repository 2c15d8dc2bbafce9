import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { fileError } from '../disk/read.ts';
import { writeAtomic } from '../disk/write.ts';
import { CitetrailError } from '../model/error.ts';
import { type Language, phrase } from '../model/messages/phrase.ts';
import { DEFAULT_MODEL } from '../request/models.ts';
import { parseYaml } from './suite/yaml.ts';

const STARTERS = {
  en: {
    note: 'A starter suite on a synthetic document. Each case runs as text, PDF and blocks, streamed and not.',
    document: `Harbor Backup Service Guide

The title of this guide is Harbor Backup Service Guide.

The monthly fee is $1,250 for each site.

The current software version is 8.10.2.
`,
    cases: [
      [
        'title',
        'What is the title of the guide?',
        'Harbor Backup Service Guide',
        'Harbor Backup Service Guide',
      ],
      ['figure', 'What is the monthly fee?', '1250', 'The monthly fee is $1,250'],
      ['version', 'What is the current software version?', '8.10.2', 'version is 8.10.2'],
    ],
    absent: 'Who is the chief executive?',
  },
  zh: {
    note: '入门套件，文档为虚构示例。每个用例都以文本、PDF 和内容块三种形式运行，流式与非流式各一次。',
    document: `海港备份服务指南

本指南的标题是《海港备份服务指南》。

每个站点的月服务费为1,250元。

当前软件版本号为8.10.2。
`,
    cases: [
      ['title', '本指南的标题是什么？', '海港备份服务指南', '海港备份服务指南'],
      ['figure', '每个站点的月服务费是多少？', '1250元', '月服务费为1,250元'],
      ['version', '当前软件版本号是多少？', '8.10.2', '版本号为8.10.2'],
    ],
    absent: '公司的首席执行官是谁？',
  },
};

export const alreadyExists = (path: string): CitetrailError =>
  new CitetrailError('file-exists', phrase('gate.exists', { path }), { next: phrase('gate.exists.next') });

/** Writes a suite and its document, and gives their paths. It replaces nothing. */
export function writeStarter(wanted: string, language: Language, model = DEFAULT_MODEL): [string, string] {
  const isFolder = statSync(wanted, { throwIfNoEntry: false })?.isDirectory() ?? !extname(wanted);
  const path = isFolder ? join(wanted, 'suite.yaml') : wanted;
  const name = `${basename(path, extname(path))}-guide.txt`;
  const documentPath = join(dirname(path), name);
  const taken = [path, documentPath].find(existsSync);
  if (taken) throw alreadyExists(taken);

  const { note, document, cases, absent } = STARTERS[language];
  const direct = cases.map(
    ([id, question, answer, quote], index) => `  - id: ${id}
    kind: direct
    question: ${question}
    expect:
      answer: ["${answer}"]
      cites: [{ document: guide, quote: "${quote}", page: 1${index ? `, block: ${index + 1}` : ''} }]
`,
  );
  const suite = `# ${note}
model: ${JSON.stringify(model)}
as: [text, pdf, blocks]
documents:
  guide: ${JSON.stringify(name)}
cases:
${direct.join('')}  - id: absent
    kind: unanswerable
    question: ${absent}
`;
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError(dirname(path), error);
  }
  writeAtomic(documentPath, document);
  writeAtomic(path, /\.json$/i.test(path) ? `${JSON.stringify(parseYaml(suite), null, 2)}\n` : suite);
  return [path, documentPath];
}
