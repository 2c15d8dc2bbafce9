/** An XML or HTML element. XML names have lost their prefix: Office's strict and usual namespaces then read alike. */
export interface Element {
  name: string;
  attributes: Record<string, string>;
  children: (Element | string)[];
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  for (const key in element?.attributes) {
    if (key.endsWith(name) && (key.length === name.length || key.at(-name.length - 1) === ':')) {
      return element.attributes[key];
    }
  }
  return undefined;
}

export function child(element: Element | undefined, name: string): Element | undefined {
  return element?.children.find((each): each is Element => typeof each !== 'string' && each.name === name);
}

/** The outermost elements below this one that have one of these names. */
export function within(element: Element | undefined, ...names: string[]): Element[] {
  const found: Element[] = [];
  const search = ({ children }: Element): void => {
    for (const each of children) {
      if (typeof each === 'string') continue;
      if (names.includes(each.name)) found.push(each);
      else search(each);
    }
  };
  if (element) search(element);
  return found;
}

/** Office keeps most settings as `<name val="..."/>`. */
export function setting(element: Element | undefined, name: string): string | undefined {
  return attribute(child(element, name), 'val');
}

/** An Office switch is on unless its value says otherwise. Undefined when it is not set here. */
export function switchOf(element: Element | undefined, name: string): boolean | undefined {
  return child(element, name) && !['0', 'false', 'off'].includes(setting(element, name) ?? '');
}

export function textIn(element: Element | undefined): string {
  let text = '';
  for (const each of element?.children ?? []) text += typeof each === 'string' ? each : textIn(each);
  return text;
}

/** An attribute that XML Schema calls a boolean. */
export const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';
