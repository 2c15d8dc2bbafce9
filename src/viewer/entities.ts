// In the browser this takes the place of the Markdown parser's table of entities, a fifth of the viewer's size.
// One that is newer than HTML 4 is shown as it was written.
import { characterEntitiesHtml4 } from 'character-entities-html4';

export function decodeNamedCharacterReference(name: string): string | false {
  if (name === 'apos') return "'";
  return Object.hasOwn(characterEntitiesHtml4, name) && (characterEntitiesHtml4[name] as string);
}
