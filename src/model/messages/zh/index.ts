import { catalogueOf } from '../template.ts';
import { claude } from './claude.ts';
import { cli } from './cli.ts';
import { common } from './common.ts';
import { disk } from './disk.ts';
import { documents } from './documents.ts';
import { extract } from './extract.ts';
import { figures } from './figures.ts';
import { gate } from './gate.ts';
import { logs } from './logs.ts';
import { model } from './model.ts';
import { pdf } from './pdf.ts';
import { reader } from './reader.ts';
import { relay } from './relay.ts';
import { render } from './render.ts';
import { request } from './request.ts';
import { review } from './review.ts';
import { search } from './search.ts';
import { service } from './service.ts';
import { sources } from './sources.ts';
import { stream } from './stream.ts';
import { support } from './support.ts';
import { traffic } from './traffic.ts';
import { verify } from './verify.ts';
import { workbench } from './workbench.ts';

// A bundler keeps a call that is not marked pure, and with it every message.
export const zh = /* @__PURE__ */ catalogueOf(
  common,
  model,
  disk,
  pdf,
  stream,
  figures,
  support,
  reader,
  sources,
  documents,
  traffic,
  review,
  verify,
  logs,
  request,
  search,
  claude,
  extract,
  gate,
  render,
  relay,
  workbench,
  service,
  cli,
);
