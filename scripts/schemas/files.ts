import { type Definitions, definitionsOf } from './definitions.ts';
import { openApi, SERVICE_TYPES } from './openapi.ts';
import { pythonTypes } from './python.ts';

/** The first release stored reports with no outcome, and a failed call's response is the API's error. */
function asStored(definitions: Definitions): Definitions {
  const { Report, Exchange, VerifyBody } = definitions;
  if (Report) Report.required = Report.required.filter((key) => key !== 'outcome');
  for (const { properties } of [Exchange, VerifyBody].filter(Boolean)) {
    const error = { type: 'object', properties: { type: { const: 'error' } }, required: ['type'] };
    Object(properties.response).anyOf.push(error);
  }
  return definitions;
}

function jsonSchema(name: string): object {
  const { [name]: root, ...definitions } = asStored(definitionsOf([name]));
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `citetrail ${name}`,
    ...root,
    definitions,
  };
}

/** Everything that is made from the types, by its path. */
export function generatedFiles(): Record<string, object | string> {
  return {
    'schema/exchange.schema.json': jsonSchema('Exchange'),
    'schema/report.schema.json': jsonSchema('Report'),
    'schema/openapi.json': openApi(asStored(definitionsOf(SERVICE_TYPES))),
    'python/src/citetrail/types.py': pythonTypes(definitionsOf(['Report'])),
  };
}
