// Office's equations as one line of text. Flattened, a half would read as 12.
import { child, type Element, setting, switchOf } from '../conversion/markup.ts';

const STRUCTURES = new Set('oMath f d nary rad sSub sSup sSubSup'.split(' '));

/** A tracked change may wrap any part of an equation. The formulas of old shapes are also named `f`, and are empty. */
export const isEquation = ({ name, children }: Element): boolean =>
  STRUCTURES.has(name) && children.length > 0;

/** `read` gives the text of a run, or of whatever else is no part of an equation. */
export function equationText(equation: Element, read: (element: Element) => string): string {
  const inside = (parent: Element | undefined): string => {
    let text = '';
    for (const each of elementsOf(parent)) {
      const next = textOf(each);
      // A whole number and then a simple fraction is their sum: 1 1/2.
      if (each.name === 'f' && /\d$/.test(text))
        text += ` ${next.replace(/^\((\d+)\)\/\((\d+)\)$/, '$1/$2')}`;
      else text += next;
    }
    return text;
  };

  const textOf = (element: Element): string => {
    const properties = child(element, `${element.name}Pr`);
    const part = (name: string): string => inside(child(element, name));
    const all = (name: string): Element[] => elementsOf(element).filter((each) => each.name === name);
    const script = (sign: string, name: string): string => {
      const text = switchOf(properties, `${name}Hide`) ? '' : part(name);
      return text && `${sign}(${text})`;
    };
    const scripts = (): string => script('_', 'sub') + script('^', 'sup');
    switch (element.name) {
      case 'oMath':
        return inside(element);
      case 'f':
        return setting(properties, 'type') === 'noBar'
          ? `${grouped(part('num'))} choose ${grouped(part('den'))}`
          : `(${part('num')})/(${part('den')})`;
      case 'nary':
        return `${setting(properties, 'chr') ?? '∫'}${scripts()} ${part('e')}`;
      case 'sSub':
      case 'sSup':
      case 'sSubSup':
        return grouped(part('e')) + scripts();
      case 'sPre':
        return scripts() + grouped(part('e'));
      case 'limLow':
      case 'limUpp':
        return part('e') + script(element.name === 'limLow' ? '_' : '^', 'lim');
      case 'rad':
        return part('deg') && !switchOf(properties, 'degHide')
          ? `(${part('e')})^(1/${grouped(part('deg'))})`
          : `√(${part('e')})`;
      case 'd': {
        const [open = '(', between = '|', close = ')'] = ['begChr', 'sepChr', 'endChr'].map((name) =>
          setting(properties, name),
        );
        return open + all('e').map(inside).join(between) + close;
      }
      case 'func':
        return `${part('fName')} ${part('e')}`;
      case 'acc':
        return grouped(part('e')) + (setting(properties, 'chr') ?? '\u0302');
      case 'bar':
        return grouped(part('e')) + (setting(properties, 'pos') === 'top' ? '\u0305' : '\u0332');
      case 'm':
        return `[${all('mr').map(textOf).join('; ')}]`;
      case 'mr':
      case 'eqArr':
        return all('e')
          .map(inside)
          .join(element.name === 'mr' ? ', ' : '; ');
      case 'box':
      case 'borderBox':
      case 'groupChr':
      case 'phant':
        return part('e');
      default:
        return element.name.endsWith('Pr') ? '' : read(element);
    }
  };
  return textOf(equation);
}

const elementsOf = (parent: Element | undefined): Element[] =>
  parent?.children.filter((each) => typeof each !== 'string') ?? [];

/** In brackets, unless it is one term already. */
const grouped = (text: string): string =>
  /^(?:[\p{L}\p{M}\d.]*|\([^()]*\))$/u.test(text) ? text : `(${text})`;
