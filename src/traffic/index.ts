export { readExchanges } from './read.ts';
