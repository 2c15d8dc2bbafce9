import { InvalidArgumentError } from 'commander';
import { type Phrase, phrase, together } from '../model/messages/phrase.ts';
import { say } from './language.ts';

/** For a flag's parser to throw. `advice` says how to write the value. */
export function badValue(advice: Phrase): InvalidArgumentError {
  return new InvalidArgumentError(say(advice));
}

/** Commander hands over its errors only as English text, so each kind is recognised by its wording. */
const KINDS: [RegExp, (...parts: string[]) => Phrase][] = [
  [/^unknown command '(.*)'$/, (name) => phrase('cli.unknown-command', { name })],
  [/^unknown option '(.*)'$/, (name) => phrase('cli.unknown-option', { name })],
  [/^missing required argument '(.*)'$/, (name) => phrase('cli.missing-argument', { name })],
  [/^option '(.*)' argument missing$/, (name) => phrase('cli.missing-value', { name })],
  [/^required option '(.*)' not specified$/, (name) => phrase('cli.missing-option', { name })],
  [
    /^option '(.*)' cannot be used with option '(.*)'$/,
    (name, other) => phrase('cli.conflict', { name, other }),
  ],
  [
    /^too many arguments.* Expected (\d+) .* got (\d+)\.$/,
    (most, given) => phrase('cli.too-many-arguments', { most, given }),
  ],
  [/^option '(.*?)' argument '(.*)' is invalid\. (.*)$/, invalid],
  [
    /^command-argument value '(.*)' is invalid for argument '(.*?)'\. (.*)$/,
    (value, name, advice) => invalid(name, value, advice),
  ],
  [
    /^\(Did you mean (?:one of )?(.*)\?\)$/,
    (names) => phrase('cli.did-you-mean', { names: names.split(', ') }),
  ],
];

function invalid(name: string, value: string, advice: string): Phrase {
  const choices = /^Allowed choices are (.*)\.$/.exec(advice)?.[1]?.split(', ');
  return together(
    phrase('cli.invalid-value', { name, value }),
    choices ? phrase('cli.choices', { choices }) : advice,
  );
}

/** One of commander's errors, in the chosen language. A line of an unknown kind stays as it is. */
export function sayUsageError(text: string): string {
  return text.replace(/^(?:error: )?(.+)$/gm, (line, problem: string) => {
    const [pattern, toPhrase] = KINDS.find(([each]) => each.test(problem)) ?? [];
    return toPhrase ? say(toPhrase(...(pattern?.exec(problem)?.slice(1) ?? []))) : line;
  });
}
