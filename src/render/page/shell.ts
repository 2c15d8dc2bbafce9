import { toBase64 } from '../../text/base64.ts';
import { type Child, h, serialize } from '../markup.ts';

export interface Shell {
  language: string;
  title: string;
  styles: string;
  script: string;
  body: Child;
  /** JSON for the script, by element id. */
  data: Iterable<[id: string, value: unknown]>;
  /** Directives to add to the page's policy. */
  allow?: string[];
}

/** A whole page, under a policy that runs its one script and style sheet and loads nothing. */
export async function shell({
  language,
  title,
  styles,
  script,
  body,
  data,
  allow = [],
}: Shell): Promise<string> {
  const policy = [
    "default-src 'none'",
    `script-src ${await hashOf(script)}`,
    `style-src ${await hashOf(styles)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    ...allow,
  ];
  const head = [
    h('meta', { charset: 'utf-8' }),
    h('meta', { 'http-equiv': 'Content-Security-Policy', content: policy.join('; ') }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('link', { rel: 'icon', href: 'data:,' }),
    h('title', {}, title),
  ];
  const json = Array.from(
    data,
    ([id, value]) =>
      `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>\n`,
  );
  return (
    `<!doctype html>\n<html lang="${language}"><head>${head.map(serialize).join('')}<style>${styles}</style></head>\n` +
    `<body>${serialize(h('div.page', {}, body))}\n${json.join('')}<script type="module">${script}</script></body></html>\n`
  );
}

async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return `'sha256-${toBase64(new Uint8Array(digest))}'`;
}
