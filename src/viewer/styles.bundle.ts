import { bundle } from '../render/bundle.ts';

export const styles = await bundle('src/viewer/viewer.css');
