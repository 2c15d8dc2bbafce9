/** A page as data. Strings are always text, so nothing that a user wrote can become markup. */
export type Markup = string | Tag;

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: Markup[];
}

export type Attributes = Record<string, string | number | boolean | undefined>;

/** What is falsy is left out, so that a child can be written as `condition && child`. */
export type Child = Markup | false | null | undefined | 0 | readonly Child[];

/** `h('p.note')` is a paragraph of class "note". */
export function h(selector: string, given: Attributes = {}, ...children: Child[]): Tag {
  const [name = 'div', ...classes] = selector.split('.');
  const attributes: Tag['attributes'] = classes.length ? { class: classes.join(' ') } : {};
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined && value !== false) attributes[key] = value === true ? '' : String(value);
  }
  return { name, attributes, children: flatten(children) };
}

export function flatten(child: Child, into: Markup[] = []): Markup[] {
  if (Array.isArray(child)) for (const each of child) flatten(each, into);
  else if (child) into.push(child as Markup);
  return into;
}

const EMPTY = new Set(['br', 'hr', 'img', 'input', 'meta', 'link']);
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] as string);

export function serialize(markup: Markup): string {
  if (typeof markup !== 'object') return escaped(String(markup));
  let html = `<${markup.name}`;
  for (const [key, value] of Object.entries(markup.attributes)) html += ` ${key}="${escaped(value)}"`;
  return EMPTY.has(markup.name)
    ? `${html}>`
    : `${html}>${markup.children.map(serialize).join('')}</${markup.name}>`;
}

export function isSafeUrl(url: string | undefined): url is string {
  return /^(https?:\/\/|mailto:)/i.test(url ?? '');
}

/** A link to another site, or just its text when the address is not one that we follow. */
export function link(url: string | undefined, text: Child): Child {
  return isSafeUrl(url)
    ? h('a', { href: url, target: '_blank', rel: 'noopener noreferrer nofollow' }, text)
    : text;
}
