import type { ApiRequest } from '../model/api.ts';
import { CitetrailError, messageOf, wordingOf } from '../model/error.ts';
import { hasError, type SeverityOptions } from '../model/finding.ts';
import { asPhrase, phrase } from '../model/messages/phrase.ts';
import type { Report } from '../model/report.ts';
import { reportPage, toHtml, toMarkdown } from '../render/index.ts';
import { lint } from '../request/lint.ts';
import type { LocalCopy } from '../sources/open.ts';
import { fromBase64 } from '../text/base64.ts';
import { parseJson, toJson } from '../text/json.ts';
import { decodeUtf8 } from '../text/utf8.ts';
import { fieldsOf } from '../traffic/calls/loose.ts';
import type { SavedCall } from '../traffic/input.ts';
import { type VerifyOptions, verify } from '../verify/verify.ts';
import {
  type Answerer,
  failure,
  type LintBodyOptions,
  type LintResult,
  type RenderResult,
  replyToError,
  type VerifyBodyOptions,
} from './protocol.ts';
import { validated } from './validate.ts';

/** `defaults` are the operator's. A request cannot choose the reader or the judge, since one downloads and the other costs money. */
export function createAnswerer(defaults: VerifyOptions): Answerer {
  const operations = { verify: verifyBody, lint: lintBody, render: renderBody };
  return async (operation, bytes) => {
    try {
      return { status: 200, json: toJson(await operations[operation](parsedBody(bytes), defaults)) };
    } catch (error) {
      if (error instanceof CitetrailError) return replyToError(isCallersFault(error) ? 400 : 503, error);
      return failure(
        500,
        'internal-error',
        phrase('service.internal-error', { said: messageOf(error) }),
        phrase('service.internal-error.next'),
      );
    }
  };
}

/** Other errors come from the reader or the judge, and another copy of the service may do better. */
const isCallersFault = ({ code }: CitetrailError): boolean => /^(?:invalid|too)-/.test(code);

function parsedBody(bytes: Uint8Array): unknown {
  try {
    return parseJson(decodeUtf8(bytes));
  } catch (error) {
    const message = bytes.length ? asPhrase(wordingOf(error)) : phrase('service.empty-body');
    throw new CitetrailError('invalid-json', message, {
      next: phrase('service.invalid-json.next'),
    });
  }
}

async function verifyBody(body: unknown, defaults: VerifyOptions): Promise<Report> {
  const { sources = {}, ...asked } = validated('VerifyBodyOptions', fieldsOf(body).options ?? {}, 'options');
  const copies = Object.entries(sources).map(([index, copy]) => [index, localCopy(copy)]);
  const options = {
    ...defaults,
    ...asked,
    ...severities(defaults, asked),
    sources: Object.fromEntries(copies),
  };
  return verify(body as SavedCall, options);
}

function localCopy(copy: NonNullable<VerifyBodyOptions['sources']>[string]): LocalCopy {
  if (typeof copy === 'string' || Array.isArray(copy)) return copy;
  try {
    return fromBase64(copy.base64);
  } catch {
    throw new CitetrailError('invalid-option', phrase('service.not-base64'), {
      next: phrase('service.not-base64.next'),
    });
  }
}

/** The library checks the rule ids. */
function severities(defaults: SeverityOptions, { strict, rules }: LintBodyOptions): SeverityOptions {
  return { strict: strict ?? defaults.strict, rules: { ...defaults.rules, ...rules } };
}

async function lintBody(body: unknown, defaults: VerifyOptions): Promise<LintResult> {
  const { request = body, options = {} } = fieldsOf(body);
  const asked = validated('LintBodyOptions', options, 'options');
  const findings = await lint(request as ApiRequest, { ...asked, ...severities(defaults, asked) });
  return { ok: !hasError(findings), findings };
}

async function renderBody(body: unknown): Promise<RenderResult> {
  const wrapped = 'claims' in fieldsOf(body) ? { report: body } : body;
  const { report, format = 'html', language } = validated('RenderBody', wrapped, 'body');
  const formats = {
    html: () => toHtml(report, { language }),
    page: () => reportPage({ reports: [report], language }),
    markdown: () => toMarkdown(report, { language }),
    text: async () => (await import('../render/terminal/report.ts')).reportToText(report, { language }),
  };
  return { content: await formats[format]() };
}
