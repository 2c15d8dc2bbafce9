export { type ReadExchangesOptions, readExchanges } from './read.ts';
