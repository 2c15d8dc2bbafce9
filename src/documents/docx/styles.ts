import { attribute, child, type Element, setting } from '../conversion/markup.ts';

/** A style and those that it is based on, nearest first. */
export type StyleChain = (id: string | undefined) => Element[];

export function styleChains(styles: readonly Element[]): StyleChain {
  const byId = new Map(styles.map((style) => [attribute(style, 'styleId'), style]));
  const chains = new Map<string | undefined, Element[]>([[undefined, []]]);
  return (id) => {
    let chain = chains.get(id);
    if (chain) return chain;
    chain = [];
    // The longest chain of styles that is followed. Word stops at about ten, and a style may be based on itself.
    for (
      let style = byId.get(id);
      style && chain.length < 20;
      style = byId.get(setting(style, 'basedOn') ?? '')
    ) {
      chain.push(style);
    }
    chains.set(id, chain);
    return chain;
  };
}

/** The first value that `read` finds in the properties of an element, or else of its styles. */
export function inherited<T>(
  owners: readonly Element[],
  properties: 'pPr' | 'rPr',
  read: (properties: Element) => T | undefined,
): T | undefined {
  for (const owner of owners) {
    const own = child(owner, properties);
    const value = own && read(own);
    if (value !== undefined) return value;
  }
  return undefined;
}
