import { type Schema, Validator } from '@cfworker/json-schema';
import openApi from '../../schema/openapi.json' with { type: 'json' };
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { LintBodyOptions, RenderBody, VerifyBodyOptions } from './protocol.ts';

interface Shapes {
  VerifyBodyOptions: VerifyBodyOptions;
  LintBodyOptions: LintBodyOptions;
  RenderBody: RenderBody;
}

const validators = new Map<keyof Shapes, Validator>();

/** Validates a value against the published OpenAPI document, so that the two cannot drift apart. */
export function validated<Name extends keyof Shapes>(
  name: Name,
  value: unknown,
  place: string,
): Shapes[Name] {
  const { components } = openApi;
  const validator =
    validators.get(name) ?? new Validator({ $ref: `#/components/schemas/${name}`, components } as Schema);
  validators.set(name, validator);
  // The last error is the innermost.
  const fault = validator.validate(value).errors.at(-1);
  if (!fault) return value as Shapes[Name];
  const path = place + decodeURI(fault.instanceLocation.slice(1)).replaceAll('/', '.');
  const problem =
    fault.keyword === 'false'
      ? phrase('service.unknown-property', { path })
      : phrase('common.located', { name: path, problem: fault.error });
  throw new CitetrailError('invalid-option', problem, { next: phrase('service.see-schema', { name }) });
}
