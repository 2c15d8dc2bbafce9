export { checkCitable } from '../pdf/citable.ts';
