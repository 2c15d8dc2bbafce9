const MB = 1024 * 1024;

/** Every limit in one table. The API's change over time, so callers can override any of them. */
export const defaultLimits = {
  // The API's limits
  requestBytes: 128 * MB,
  bedrockRequestBytes: 20 * MB,
  vertexRequestBytes: 30 * MB,
  pdfPages: 600,
  smallContextPdfPages: 100,
  uploadBytes: 500 * MB,
  titleLength: 500,
  replayedTitleLength: 255,
  cacheBreakpoints: 4,
  batchRequests: 100_000,
  batchBytes: 256 * MB,
  contextTokens: 1_000_000,
  smallContextTokens: 200_000,
  // Our own limits, set well above real use
  /** One document, one exchange, or one line of a log. */
  fileBytes: 500 * MB,
  /** What one compressed document or body may expand to. */
  unpackedBytes: 500 * MB,
  nesting: 200,
};

export type Limits = typeof defaultLimits;
