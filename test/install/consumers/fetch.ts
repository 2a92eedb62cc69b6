import { createNormalizer, type Finding, type Report } from 'percent-u';
import { percentU } from 'percent-u/fetch';

const handle = percentU(
  async (request, name: string) => new Response(name + request.percentU?.url),
);
export const answer: Response | Promise<Response> = handle(new Request('http://a.test/'), 'name');

const report: Report | undefined = createNormalizer({ charset: 'latin1' }).inspectUrl('/');
export const findings: readonly Finding[] | undefined = report?.findings;

// @ts-expect-error Further arguments keep their types.
export const wrong = () => handle(new Request('http://a.test/'), 1);

export const atOnce: Response = percentU(() => new Response(), { cookies: true })(
  new Request('http://a.test/'),
);
// @ts-expect-error A form is read first, so the result may be a promise.
export const later: Response = percentU(() => new Response(), { forms: true })(
  new Request('http://a.test/'),
);

// As on Cloudflare Workers, the runtime's request may have more than a Request has.
type Handler = (request: Request & { cf: { colo: string } }, env: { NAME: string }) => Response;
export const worker: Handler = percentU(
  (request, env) => new Response(request.cf.colo + env.NAME),
  {
    onLegacy: ({ request, report }) => [request.cf.colo, report.url.length, report.source],
  },
);
