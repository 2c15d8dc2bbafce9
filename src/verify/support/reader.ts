import { CitetrailError, wordingOf } from '../../model/error.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { phrase, together } from '../../model/messages/phrase.ts';
import { type ModelChooser, type ReaderProgress, readerSetting } from '../../model/reader.ts';
import { type AskReader, batchedReader } from '../../support/reading.ts';

export interface ReaderOptions {
  /**
   * The local model that reads each claim: `off`, `small` (the multilingual model for everything), a hub id or a
   * folder. By default `CITETRAIL_READER`, or else one model for English and one for other languages.
   */
  reader?: string;
  /** Told how the reader's download, preparation and reading are getting on. */
  onReaderProgress?: (progress: ReaderProgress) => void;
}

/** The reader of one exchange. It is loaded only if a claim needs it, and its failure is a finding. */
export function readerFor({ reader, onReaderProgress }: ReaderOptions): {
  /** Does some work with the reader. If the reader fails, does it again without. */
  using<T>(work: (ask: AskReader | undefined) => Promise<T>): Promise<T>;
  findings(): Finding[];
} {
  const setting = readerSetting(reader);
  let opened: Promise<AskReader> | undefined;
  let failure: unknown;
  const open = async (): Promise<AskReader> => {
    const choose: ModelChooser | undefined = (await import('../../reader/index.ts')).openReader(
      setting,
      onReaderProgress,
    );
    if (choose) return batchedReader(choose);
    throw new CitetrailError('reader-failed', phrase('verify.reader-needs-node'), {
      next: phrase('verify.reader-needs-node.next'),
    });
  };
  const ask: AskReader = async (query) => {
    opened ??= open();
    try {
      return await (await opened)(query);
    } catch (error) {
      failure ??= error;
      throw failure;
    }
  };
  return {
    using: (work) =>
      setting === 'off'
        ? work(undefined)
        : work(ask).catch((error) => {
            if (error !== failure) throw error;
            return work(undefined);
          }),
    findings() {
      if (failure === undefined) return [];
      const message = together(phrase('verify.reader-failed'), wordingOf(failure));
      const fix = failure instanceof CitetrailError ? failure.nextPhrase : undefined;
      return [
        finding(setting ? 'reader-failed' : 'reader-unavailable', { message, path: 'response.content', fix }),
      ];
    },
  };
}
