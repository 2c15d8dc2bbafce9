export { decodeUtf8 as utf8Text } from '../../text/utf8.ts';
