// Writes the few parts of the ONNX format that our graphs use. The numbers are the field tags of onnx.proto.
import { PbfWriter } from 'pbf';

type Data = Float32Array | Uint8Array | Int32Array | BigInt64Array;
/** A bigint or a list is written as integers, and a number as a float. */
type NodeAttributes = Record<string, bigint | number | number[]>;
/** Stores a large constant outside the graph, and says where. The runtime maps such files instead of parsing them. */
export type WeightStore = (bytes: Uint8Array) => { location: string; offset: number };

/** Values are known by their names, which each method makes up and returns. */
export interface Graph {
  input(name: string, type: keyof typeof TYPES): string;
  constant(data: Data, shape?: number[]): string;
  integers(...values: number[]): string;
  /** A name with "ms." in front is one of the runtime's own fused operators. */
  op(type: string, inputs: string[], attributes?: NodeAttributes): string;
  /** The model's bytes. Its result is named "output". */
  finish(result: string): Uint8Array;
}

const TYPES = { Float32Array: 1, Uint8Array: 2, Int32Array: 6, BigInt64Array: 7 };
const MICROSOFT = 'com.microsoft';
const INLINE_BYTES = 1024;

type ProtoFields = [tag: number, value: string | number | Uint8Array | ProtoFields][];

function write(fields: ProtoFields, pbf: PbfWriter): void {
  for (const [tag, value] of fields) {
    if (typeof value === 'string') pbf.writeStringField(tag, value);
    else if (value instanceof Uint8Array) pbf.writeBytesField(tag, value);
    else if (Array.isArray(value)) pbf.writeMessage(tag, write, value);
    else if (Number.isInteger(value)) pbf.writeVarintField(tag, value);
    else pbf.writeFloatField(tag, value);
  }
}

const repeated = (tag: number, values: ProtoFields[number][1][]): ProtoFields =>
  values.map((value) => [tag, value]);

function attribute([name, value]: [string, NodeAttributes[string]]): ProtoFields {
  if (Array.isArray(value)) return [[1, name], ...repeated(8, value), [20, 7]];
  return typeof value === 'bigint'
    ? [
        [1, name],
        [3, Number(value)],
        [20, 2],
      ]
    : [
        [1, name],
        [2, value],
        [20, 1],
      ];
}

const valueInfo = (name: string, type: number): ProtoFields => [
  [1, name],
  [2, [[1, [[1, type]]]]],
];

export function createGraph(store?: WeightStore): Graph {
  const graph: ProtoFields = [[2, 'graph']];
  const node = (type: string, inputs: string[], output: string, attributes: NodeAttributes = {}): string => {
    const kind: ProtoFields = type.startsWith('ms.')
      ? [
          [4, type.slice(3)],
          [7, MICROSOFT],
        ]
      : [[4, type]];
    graph.push([
      1,
      [
        ...repeated(1, inputs),
        [2, output],
        ...kind,
        ...repeated(5, Object.entries(attributes).map(attribute)),
      ],
    ]);
    return output;
  };
  const constant = (data: Data, shape = [data.length]): string => {
    const name = `c${graph.length}`;
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    const place = store && bytes.length > INLINE_BYTES && { ...store(bytes), length: bytes.length };
    const content: ProtoFields = place
      ? [
          ...repeated(
            13,
            Object.entries(place).map(
              ([key, value]): ProtoFields => [
                [1, key],
                [2, `${value}`],
              ],
            ),
          ),
          [14, 1],
        ]
      : [[9, bytes]];
    graph.push([5, [...repeated(1, shape), [2, TYPES[data[Symbol.toStringTag]]], [8, name], ...content]]);
    return name;
  };
  return {
    input(name, type) {
      graph.push([11, valueInfo(name, TYPES[type])]);
      return name;
    },
    constant,
    integers: (...values) => constant(BigInt64Array.from(values, BigInt)),
    op: (type, inputs, attributes) => node(type, inputs, `v${graph.length}`, attributes),
    finish(result) {
      graph.push([12, valueInfo(node('Identity', [result], 'output'), TYPES.Float32Array)]);
      const pbf = new PbfWriter();
      const operatorSets: ProtoFields[] = [
        [[2, 17]],
        [
          [1, MICROSOFT],
          [2, 1],
        ],
      ];
      write([[1, 8], [7, graph], ...repeated(8, operatorSets)], pbf);
      return pbf.finish();
    },
  };
}
