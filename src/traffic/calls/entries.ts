export { openItem } from '../open-item.ts';
