// `npm run schemas` writes the JSON Schemas, the OpenAPI document and the Python types again, after a type changed.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { generatedFiles } from './files.ts';

for (const [path, content] of Object.entries(generatedFiles()))
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
execSync('npx biome format --write schema', { stdio: 'inherit' });
