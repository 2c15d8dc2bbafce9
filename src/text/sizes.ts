const KB = 1024;
const MB = 1024 * KB;

/** For a message that has its own "MB". A limit can be set below one, and must not then read as 0. */
export const megabytes = (bytes: number): number =>
  Number(bytes < MB ? (bytes / MB).toPrecision(2) : (bytes / MB).toFixed(1));

/** "12 KB" or "1.5 MB". Only what is empty is 0 KB. */
export function sizeText(bytes: number): string {
  const kilobytes = Math.round(bytes / KB) || Math.sign(bytes);
  return kilobytes < KB ? `${kilobytes} KB` : `${megabytes(bytes)} MB`;
}
