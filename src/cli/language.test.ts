import { expect, test } from 'vitest';
import { citetrail } from '../../test/cli.ts';

const run = (line, options = {}) => citetrail(line.split(' '), options);

test.concurrent.each([
  ['verfy', '没有“verfy”这个命令。\n是否想输入 verify？\n'],
  ['verify a.json --strct', '没有“--strct”这个选项。\n是否想输入 --strict？\n'],
  ['ask', '缺少参数“question”。\n'],
  ['models pull twice', '给出了 2 个参数，但此命令只接受 1 个。\n'],
  ['models push', '“push”不是“action”的有效值。可选值：pull。\n'],
  ['models pull -f xml', '“xml”不是“-f, --format <format>”的有效值。可选值：text、json。\n'],
  ['ask Rent? --keep 0', '“0”不是“--keep <n>”的有效值。请给出不小于 1 的整数。\n'],
  ['serve --stdio --host ::1', '“--stdio”不能与“--host <address>”同时使用。\n'],
  ['ask Rent?', 'citetrail: 没有可供提问的文档。\n  请运行 citetrail ask "问题" 文件...\n'],
])('%s is refused in Chinese, although --language comes after the mistake', async (line, stderr) => {
  expect(await run(`${line} --language zh`)).toEqual({ code: 2, stdout: '', stderr });
});

test('--language may come before the command', async () => {
  expect((await run('--language=zh ask Rent? --keep')).stderr).toBe('“--keep <n>”需要一个值。\n');
});

test('an error of the API is in Chinese, with its next step', async () => {
  const { stderr } = await run('ask Rent? examples/lease.txt --language zh', {
    env: { ANTHROPIC_API_KEY: '' },
  });
  expect(stderr).toMatch(/^citetrail: 没有 API 密钥。\n {2}请设置 ANTHROPIC_API_KEY/);
});

test('JSON keeps its English messages', async () => {
  const messages = async (flags) =>
    JSON.parse((await run(`verify examples/faulty.json -f json${flags}`)).stdout).findings.map(
      ({ message }) => message,
    );
  const english = await messages('');
  expect(english).not.toEqual([]);
  expect(await messages(' --language zh')).toEqual(english);
});
