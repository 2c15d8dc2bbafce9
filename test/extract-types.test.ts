import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { folder } from './cli.ts';

const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

test('the types of extracted data follow the fields', () => {
  const project = folder({
    'tsconfig.json': {
      extends: path('tsconfig.json'),
      compilerOptions: { noEmit: true, emitDeclarationOnly: false, typeRoots: [path('node_modules/@types')] },
      files: [path('src/extract/types.test-d.ts')],
      include: [],
    },
  });
  const tsc = spawnSync(process.execPath, [path('node_modules/typescript/bin/tsc'), '-p', project], {
    encoding: 'utf8',
  });
  expect([tsc.stdout + tsc.stderr, tsc.status]).toEqual(['', 0]);
});
