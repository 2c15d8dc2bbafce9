/** Readers accept the header anywhere in the first kilobyte. */
export function isPdf(bytes: Uint8Array): boolean {
  return /(?:^|[\r\n\xbf])\s*%PDF-\d/.test(String.fromCharCode(...bytes.subarray(0, 1024)));
}
