import { expect, test } from 'vitest';
import { isProbeUrl } from '../src/site/probes.js';

test.each([
  '/scripts/..%c0%af../winnt/cmd.exe',
  '/%c0%ae%c0%ae/%c0%ae%c0%ae/secret',
  '/files/..%u002Fsecret',
  '/files/..%u2215secret',
  '/%u002e%u002e/secret',
  '/%uff0e%uff0e%u2215secret',
  '/?file=%u65E5/../../../etc/passwd',
  '/item?id=1%u0027',
  '/item?id=1%u0027%20UNION%20SELECT%201,2',
  '/item?id=%u65E5%27+union/**/all/**/select+1',
  '/item?id=%93%FA%27%20or%20%271%27=%271',
  '/item?id=%u65E5%27--',
  '/item?id=1%bf%27',
  '/item?id=%u65E5+AND+SLEEP(5)',
  '/?q=%u003cscript%u003e',
  '/?q=%25u003cscript',
  '/?q=%u65E5%22%3E%3Cimg+src=x+onerror=f%3E',
  '/?q=%u65E5%0D%0ASet-Cookie:a=b',
  '/index.php?%ADd+allow_url_include%3d1',
  '/default.ida?NNNN%u9090%u6858%ucbd3',
  '/%u65E5.php%00.jpg',
])('%s is a probe', (url) => {
  expect(isProbeUrl(url)).toBe(true);
});

test.each([
  '/wiki/%u65E5%u672C',
  '/caf%E9%27s',
  '/%D0%EE%F1%F1%E8%FF',
  '/%95%5C%8E%A6',
  '/caf%C3%83%C2%A9',
  '/O%u0027Brien%u2615',
  '/get?file=../%u8CC7%u6599.doc',
  '/?q=SELECT+%u6587+JavaScript%3A+%u5165%u9580',
  '/?q=%22%u65E5%22+or+%22%u672C%22',
  '/?q=2+and+%u65E5&page=1',
  '/?text=%u65E5%0D%0A%u672C',
  '/%u65E5?sig=%FF',
  '/wait...%u2026',
  '/',
])('%s is not', (url) => {
  expect(isProbeUrl(url)).toBe(false);
});
