import type { Context, Hono } from 'hono';
import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { attachment, createSite, jsonBody } from '../site.ts';
import { script, styles } from './assets.bundle.ts';
import { type Desk, decide, undo } from './decide.ts';
import { placeIn } from './place.ts';
import { type ReviewSettings, VIEWS } from './protocol.ts';
import type { RankedItem } from './queue.ts';
import { sourcesOf, sourceView } from './source.ts';

/** Ample for a decision, which is a few sentences. */
const BODY_BYTES = 2 ** 20;

export function createReviewApp(desk: Desk, settings: ReviewSettings, secret: string): Hono {
  const { material, queue, file } = desk;
  const { root, app } = createSite(secret, { script, styles, settings, bodyBytes: BODY_BYTES });
  const integer = ({ req }: Context, name: string): number | undefined =>
    /^-?\d+$/.test(req.query(name) ?? '') ? Number(req.query(name)) : undefined;
  const entryOf = ({ req }: Context): RankedItem => {
    const entry = queue.all[Number(req.param('id'))];
    if (!entry)
      throw new CitetrailError('invalid-option', phrase('review.no-item'), { next: phrase('review.reload') });
    return entry;
  };

  app.get('/api/place', (context) => {
    const { view, search = '', nextOpen } = context.req.query();
    const wanted = {
      view: VIEWS.find((each) => each === view) ?? 'queue',
      search,
      at: Math.max(-1, integer(context, 'at') ?? 0),
      id: integer(context, 'id'),
      nextOpen: nextOpen === 'true',
    };
    return context.json(placeIn(queue, file.ledger(), wanted));
  });
  app.get('/api/items/:id/source', async (context) => {
    const entry = entryOf(context);
    const { find, asText } = context.req.query();
    const wanted = {
      source: integer(context, 'source'),
      at: integer(context, 'at'),
      find,
      asText: asText === 'true',
    };
    return context.json(await sourceView(await sourcesOf(material, entry), entry, wanted));
  });
  app.post('/api/items/:id/decide', async (context) =>
    context.json(await decide(desk, entryOf(context), await jsonBody(context))),
  );
  app.post('/api/items/:id/undo', async (context) =>
    context.json(undo(desk, entryOf(context), await jsonBody(context))),
  );
  app.get('/api/items/:id/case', async (context) => {
    const suite = await material.gateCase?.(entryOf(context));
    return suite ? attachment(context, 'case.yaml', 'application/yaml', suite) : context.notFound();
  });
  return root;
}
