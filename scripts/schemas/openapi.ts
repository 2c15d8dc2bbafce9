import { type Definitions, withReferences } from './definitions.ts';

const json = (description: string, name: string) => ({
  description,
  content: { 'application/json': { schema: { $ref: `#/definitions/${name}` } } },
});

const FAILURES = {
  400: 'The body cannot be read, or an option is wrong.',
  401: 'The token is missing or wrong.',
  403: 'The service has no token, and the request came from a web page or under another host name.',
  413: 'The body is over the size limit.',
  429: 'The queue is full. Retry-After says when to try again.',
  503: 'The reader, the judge or the thread that checks failed.',
};

function operation(operationId: string, summary: string, body: [string, string], result: [string, string]) {
  const failures = Object.entries(FAILURES).map(([status, text]) => [status, json(text, 'Failure')]);
  return {
    post: {
      operationId,
      summary,
      security: [{ token: [] }, {}],
      requestBody: { required: true, ...json(...body) },
      responses: { 200: json(...result), ...Object.fromEntries(failures) },
    },
  };
}

export const SERVICE_TYPES =
  'VerifyBody Report LintBody LintResult RenderBody RenderResult Health Failure'.split(' ');

export function openApi(schemas: Definitions): object {
  // A misspelt option would be ignored, and the caller would believe it applied.
  for (const name of ['VerifyBodyOptions', 'LintBodyOptions', 'RenderBody'])
    schemas[name].additionalProperties = false;
  const document = {
    openapi: '3.1.0',
    info: { title: 'citetrail', version: '1', description: 'Checks Claude’s citations. It keeps no state.' },
    paths: {
      '/v1/verify': operation(
        'verify',
        'Check one call',
        [
          'An Exchange. One call in another client’s shapes, or one record of a log, is read too.',
          'VerifyBody',
        ],
        ['The Report, whatever its outcome.', 'Report'],
      ),
      '/v1/lint': operation(
        'lint',
        'Check a request before it is sent',
        ['The request may also come alone, as the whole body.', 'LintBody'],
        ['An error is a request that the API refuses.', 'LintResult'],
      ),
      '/v1/render': operation(
        'render',
        'Show a Report',
        ['The Report may also come alone, as the whole body.', 'RenderBody'],
        ['The Report in that format.', 'RenderResult'],
      ),
      '/health': { get: { operationId: 'health', responses: { 200: json('It takes requests.', 'Health') } } },
    },
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
  return withReferences(document, (name) => ({ $ref: `#/components/schemas/${name}` }));
}
