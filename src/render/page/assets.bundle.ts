import { bundle } from '../bundle.ts';

export const script = await bundle('src/viewer/report-page.ts');
export const styles = await bundle('src/render/styles/report.css');
