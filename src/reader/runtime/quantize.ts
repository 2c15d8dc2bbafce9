import type { Graph } from './onnx.ts';
import type { Matrix } from './safetensors.ts';

/**
 * A few channels of these models are a hundred times larger than the rest, and would use up all 8 bits. So each
 * block of channels is first turned by a Hadamard matrix, which spreads an outlier over its block. The weights are
 * turned the same way, which leaves the product as it was. It needs no sample text, so it serves any model.
 */
const BLOCK = 64;

/** Turns each block of `values` in place. Applied twice, it multiplies by the size of a block. */
function rotate(values: Float32Array): void {
  for (let span = 1; span < BLOCK; span *= 2) {
    for (let start = 0; start < values.length; start += 2 * span) {
      for (let at = start; at < start + span; at++) {
        const a = values[at] as number;
        const b = values[at + span] as number;
        values[at] = a + b;
        values[at + span] = a - b;
      }
    }
  }
}

/**
 * Activations in 8 bits. Each token has its own scale, so that one with large values costs the others no
 * precision.
 */
export interface Quantized {
  bytes: string;
  scales: string;
}

export interface Int8Ops {
  quantize(activations: string, width: number): Quantized;
  /** Multiplies by the transposed weights, which it consumes. The caller adds the bias. */
  project(input: Quantized, weights: Matrix): string;
}

export function int8Ops({ op, constant, integers }: Graph): Int8Ops {
  const hadamard = new Float32Array(BLOCK * BLOCK).map((_, at) => Number(at % (BLOCK + 1) === 0));
  rotate(hadamard);
  const rotation = constant(hadamard, [BLOCK, BLOCK]);
  const step = constant(Float32Array.of(1 / 127), []);
  // Unsigned on both sides: with signed weights, processors that lack VNNI overflow and give other scores.
  const zero = constant(Uint8Array.of(128), []);
  return {
    quantize(activations, width) {
      const blocks = op('Reshape', [activations, integers(-1, BLOCK)]);
      const turned = op('Reshape', [op('MatMul', [blocks, rotation]), integers(-1, width)]);
      const scales = op('ReduceMax', [op('Abs', [turned])], { axes: [1] });
      return {
        bytes: op('QuantizeLinear', [op('Mul', [turned, op('Reciprocal', [scales])]), step, zero]),
        scales,
      };
    },
    project(input, weights) {
      const { bytes, scales } = quantizeWeights(weights);
      const matrix = constant(bytes, weights.shape.toReversed());
      const product = op('ms.MatMulIntegerToFloat', [
        input.bytes,
        matrix,
        step,
        constant(scales),
        zero,
        zero,
      ]);
      return op('Mul', [product, input.scales]);
    },
  };
}

/** One scale for each output channel. The result is transposed, as the runtime wants it. */
function quantizeWeights({ shape: [rows = 0, columns = 0], data }: Matrix): {
  bytes: Uint8Array;
  scales: Float32Array;
} {
  const bytes = new Uint8Array(data.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const values = data.subarray(row * columns, (row + 1) * columns);
    rotate(values);
    let largest = Number.MIN_VALUE;
    for (let at = 0; at < columns; at++) largest = Math.max(largest, Math.abs(values[at] as number));
    scales[row] = largest / 127 / BLOCK;
    for (let at = 0; at < columns; at++)
      bytes[at * rows + row] = ((values[at] as number) / largest) * 127 + 128.5;
  }
  return { bytes, scales };
}
