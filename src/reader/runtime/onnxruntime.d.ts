// This release is published without its types, which are those of the package that it re-exports.
declare module 'onnxruntime-node' {
  import * as ort from 'onnxruntime-common';
  export default ort;
}
