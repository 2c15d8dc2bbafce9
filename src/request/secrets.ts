import { type ApiRequest, isRecord } from '../model/api.ts';

const CREDENTIAL =
  /^(?:(?:extra_?|default_?)?headers|(?:x-)?api[-_]?key|auth(?:orization)?_?token|authorization)$/i;

const without = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !CREDENTIAL.test(key)));

/**
 * Removes keys, headers and MCP tokens, which an app may leave in a request. Exchanges are saved, logged and
 * committed.
 */
export function withoutSecrets(request: ApiRequest): ApiRequest {
  const { mcp_servers: servers } = request as Record<string, unknown>;
  if (!servers && !Object.keys(request).some((key) => CREDENTIAL.test(key))) return request;
  return {
    ...(without(request) as ApiRequest),
    ...(Array.isArray(servers) && {
      mcp_servers: servers.map((each) => (isRecord(each) ? without(each) : each)),
    }),
  };
}
