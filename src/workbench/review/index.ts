import { startSite, type Workbench } from '../server.ts';
import { createReviewApp } from './app.ts';
import type { Desk } from './decide.ts';
import type { ReviewSettings } from './protocol.ts';

export { openMaterial } from './material/open.ts';
export { createQueue } from './queue.ts';

export function startReview(desk: Desk, settings: ReviewSettings, port: number): Promise<Workbench> {
  return startSite(port, (secret) => createReviewApp(desk, settings, secret));
}
