/** `done` and `total` count bytes of a download, layers of a model in preparation, or sentences to read. */
export interface ReaderProgress {
  stage: 'downloading' | 'preparing' | 'reading';
  model: string;
  done: number;
  total: number;
}
