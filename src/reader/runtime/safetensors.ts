import { closeSync, openSync, readSync } from 'node:fs';
import { CitetrailError } from '../../model/error.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';

export interface Matrix {
  shape: number[];
  data: Float32Array;
}

export interface TensorFile {
  has(name: string): boolean;
  read(name: string): Matrix;
  close(): void;
}

interface TensorHeader {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** The value of each half-precision bit pattern. Node 20 has no Float16Array. */
const HALVES = Float32Array.from({ length: 1 << 16 }, (_, bits) => {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (bits >> 15 ? -1 : 1) * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
});

export function toFloats(bytes: ArrayBuffer, dtype: string): Float32Array {
  if (dtype === 'F32') return new Float32Array(bytes);
  const halves = new Uint16Array(bytes);
  if (dtype === 'BF16') return new Float32Array(Uint32Array.from(halves, (bits) => bits << 16).buffer);
  if (dtype !== 'F16') throw unusable(phrase('reader.weight-type', { type: dtype }));
  const floats = new Float32Array(halves.length);
  for (let at = 0; at < halves.length; at++) floats[at] = HALVES[halves[at] as number] as number;
  return floats;
}

/** Reads one tensor at a time, so that a model never lies in memory whole. */
export function openTensors(
  path: string,
): TensorFile & { raw(name: string): TensorHeader & { bytes: ArrayBuffer } } {
  const descriptor = openSync(path, 'r');
  const bytesAt = (start: number, length: number): ArrayBuffer => {
    const bytes = new Uint8Array(length);
    if (readSync(descriptor, bytes, 0, length, start) < length)
      throw unusable(phrase('reader.weights-cut', { path }));
    return bytes.buffer;
  };
  const headerLength = new DataView(bytesAt(0, 8)).getUint32(0, true);
  const headers: Record<string, TensorHeader> = JSON.parse(Buffer.from(bytesAt(8, headerLength)).toString());
  const raw = (name: string): TensorHeader & { bytes: ArrayBuffer } => {
    const header = headers[name];
    if (!header) throw unusable(phrase('reader.no-tensor', { path, name }));
    const [start, end] = header.data_offsets;
    return { ...header, bytes: bytesAt(8 + headerLength + start, end - start) };
  };
  return {
    raw,
    has: (name) => name in headers,
    read(name) {
      const { shape, dtype, bytes } = raw(name);
      return { shape, data: toFloats(bytes, dtype) };
    },
    close: () => closeSync(descriptor),
  };
}

const unusable = (problem: Phrase): CitetrailError =>
  new CitetrailError('reader-failed', problem, { next: phrase('reader.pull-again') });
