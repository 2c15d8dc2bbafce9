import { homedir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';

// No test may reach a real endpoint with a real key, whatever the developer's shell holds.
for (const name of Object.keys(process.env)) if (name.startsWith('ANTHROPIC_')) delete process.env[name];
process.env.ANTHROPIC_API_KEY = 'dummy-key';
process.env.ANTHROPIC_BASE_URL = 'http://127.0.0.1:9';
// Tests of the reader switch it on themselves: the rest need no model.
process.env.CITETRAIL_READER = 'off';
// Tests that move XDG_CACHE_HOME must still find the models.
process.env.HF_HOME ||= join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
// The SDK would otherwise look for a saved profile.
process.env.ANTHROPIC_CONFIG_DIR = import.meta.dirname;

fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});
