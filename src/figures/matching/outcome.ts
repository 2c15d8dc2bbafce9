export { shown } from './resolution.ts';
