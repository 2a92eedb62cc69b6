import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { detect } from 'percent-u/charsets';
import { loadConfig } from 'percent-u/config';
import { percentU } from 'percent-u/node';

writeFileSync('percent-u.json', '{ "charset": "auto", "mode": "redirect" }');
percentU(createServer(), {
  ...loadConfig('percent-u.json'),
  overrides: [{ path: '/ja', charset: detect(['shift_jis', 'euc-jp']) }],
  onLegacy: ({ report, request }) => console.log(request.method, report.charsets?.join()),
});

// @ts-expect-error An entry takes no adapter option.
export const wrong = () => percentU(createServer(), { overrides: [{ path: '/', mode: 'reject' }] });
