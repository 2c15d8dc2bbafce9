export { fromBase64any as fromBase64, toBase64 } from '@exodus/bytes/base64.js';
