/** In hex. Text is hashed as UTF-8. */
export async function sha256(data: string | Uint8Array): Promise<string> {
  // On a short text, Web Crypto takes four times as long as Node's own hash, and longer than all the checks.
  const node = globalThis.process?.getBuiltinModule?.('node:crypto');
  if (node?.hash) return node.hash('sha256', data);
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
