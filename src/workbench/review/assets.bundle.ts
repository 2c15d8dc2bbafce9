import { bundle } from '../../render/bundle.ts';

export const script = await bundle('src/workbench/review/page/main.ts');
export const styles = await bundle('src/workbench/review/page/review.css');
