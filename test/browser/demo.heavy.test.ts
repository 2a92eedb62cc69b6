import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startExample } from '../support/example.js';
import { HOST } from '../support/http.js';
import { findProgram } from '../support/programs.js';

const executablePath = findProgram('chromium');

describe.skipIf(!executablePath)('the demo in Chromium', () => {
  const running = {};
  beforeAll(async () => {
    // No name resolves, so whatever the browser does in the background stays on this machine.
    const args = ['--disable-quic', `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}`];
    running.browser = await chromium.launch({ executablePath, args });
  });
  afterAll(() => running.browser?.close());

  async function openDemo(options) {
    const { origin } = await startExample('demo');
    const page = await running.browser.newPage(options);
    onTestFinished(() => page.close());
    await page.goto(origin);

    async function paste(link) {
      await page.getByLabel('What is wrong with my link?').fill(link);
      await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
      return page.innerText('#answer');
    }
    return { page, paste, row: (site) => page.innerText(`[data-site=${site}]`) };
  }

  test('it opens with what the product does, how to install it, and a worked example', async () => {
    const { page } = await openDemo();
    expect(await page.innerText('body')).toMatch(
      /repairs such links.*npm install git\+.*app\.use\(percentU\(\)\).*Repaired link.*real server/s,
    );
    const clone = new URL('../..', import.meta.url).href.replace(/\/$/, '');
    expect(await page.innerText('.setup code')).toBe(`npm install git+${clone}`);
    for (const example of await page.locator('nav a').all()) {
      await example.click();
      await page.locator('#live').waitFor();
      expect(await example.getAttribute('aria-current')).toBe('true');
    }
  });

  test('a repaired link keeps its host and fragment, and is copied by keyboard', async () => {
    const { page, paste, row } = await openDemo({
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    expect(await paste('https://example.com/wiki/%u65E5?q=caf%E9%u2615#top')).toMatch(
      /wiki\/日\?q=café☕#top.*%u65E5.*日.*%E9.*é.*Latin-1.*%u2615.*☕/s,
    );
    await page.getByRole('button', { name: 'Copy the repaired link' }).press('Enter');
    await page.getByText('Copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      'https://example.com/wiki/%E6%97%A5?q=caf%C3%A9%E2%98%95#top',
    );
    expect(await row('bare')).toContain('400');
    expect(await row('rewrite')).toMatch(/200.*\/wiki\/日/s);
    expect(await row('redirect')).toMatch(/301\s+Redirected to \/wiki\/%E6%97%A5\?.*200.*日/s);
    expect(await row('reject')).toContain('400');
  });

  test('it shows the option that a link needs, and a server that has it', async () => {
    const { paste, row } = await openDemo();
    for (const [link, option, seen] of [
      ['/search?q=%93%FA%96%7B', "charset: charset('shift_jis')", '日本'],
      ['/caf%E9', "charset: charset('windows-1252')", '/café'],
      ['/s?ie=sjis&q=%93%8C', "charsetParams: ['ie']", '東'],
      ['/s?q=%25u65E5', 'doubleEncoded: true', '日'],
      ['/100%', 'strayPercent: true', '/100%'],
      ['/s?q=%u65E5%u67', 'dropTruncated: true', '日'],
      ['/a%uD83D', "loneSurrogate: 'replace'", '/a\uFFFD'],
    ]) {
      const answer = await paste(link);
      expect([answer.includes(option), answer.includes(seen)], link).toEqual([true, true]);
      expect(await row('suggested'), link).toMatch(
        new RegExp(`200\\s+The app sees (?!garbage).*${seen}\\s*$`),
      );
    }
  });

  test('a refusal has its cause once, and garbage is told from a good URL', async () => {
    const { page, paste, row } = await openDemo();
    expect(await paste('/files/..%u002Fsecret')).toContain('correct it where it is written');
    expect((await page.innerText('body')).match(/hides a slash|ambiguous/g)).toHaveLength(1);

    await paste('/search?q=caf%E9');
    expect(await row('rewrite')).toContain('garbage');
    expect(await paste('/login?next=%2Fwiki%2F%25u65E5')).toContain('valid as it stands');
    expect(await page.innerText('#live')).not.toContain('garbage');
  });

  test('line breaks and repeated parameters are visible', async () => {
    const { page, paste, row } = await openDemo();
    expect(await paste('/s?q=%u65E5%0D%0Ax%u202E')).toContain('日CRLF\nxU+202E');
    expect(await row('rewrite')).toContain('日CRLF\nx');
    await paste('/s?q=a&q=b');
    expect(await page.locator('[data-site=rewrite] .pair').allInnerTexts()).toEqual([
      '/s',
      'q = a',
      'q = b',
    ]);
  });

  test('a host is recognised without a scheme, and a page is not taken for one', async () => {
    const { page, paste } = await openDemo();
    for (const [link, target] of [
      ['example.com/wiki/%u65E5', '/wiki/%u65E5'],
      ['localhost:8080?q=1', '/?q=1'],
      ['//例え.jp/a', '/a'],
      ['search.aspx?q=1', '/search.aspx?q=1'],
      ['wiki/v1.2', '/wiki/v1.2'],
    ]) {
      await paste(link);
      expect(await page.innerText('.request')).toBe(`GET ${target}`);
    }
  });

  test('a long link works, and past the limit a message names it', async () => {
    const { page, paste, row } = await openDemo();
    expect(await paste(`/?q=${'%u65E5'.repeat(400)}`)).toContain('日'.repeat(400));
    await paste(`/${'本'.repeat(1900)}%u65E5`);
    expect(await row('redirect')).toContain(`${'本'.repeat(1900)}日`);

    await page.fill('#url', 'a'.repeat(10_001));
    expect(await page.$eval('#url', (input) => input.validationMessage)).toContain('10,000');
  });

  test('it works without a script, and so does the limit', async () => {
    const { page, paste } = await openDemo({ javaScriptEnabled: false });
    expect(await paste('/%u65E5')).toContain('/%E6%97%A5');
    expect(await page.getByRole('button').allInnerTexts()).toEqual(['Explain']);
    for (const length of [10_001, 40_000]) {
      expect(await paste('本'.repeat(length))).toContain('up to 10,000 characters');
    }
  });

  test('pasted markup stays text, and a dark phone does not scroll sideways', async () => {
    const { page, paste, row } = await openDemo({
      viewport: { width: 320, height: 700 },
      colorScheme: 'dark',
    });
    const markup = '"><img src=x><script>alert(1)</script>';
    const link = `/?q=%u65E5${markup}&${'x'.repeat(200)}=%93%FA%96%7B`;
    expect(await paste(link)).toContain(`日${markup}`);
    expect(await row('rewrite')).toContain(`日${markup}`);
    expect(await page.inputValue('input')).toBe(link);
    expect(await page.locator('img, script:not([src])').count()).toBe(0);
    const { width, background } = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      background: getComputedStyle(document.body).backgroundColor,
    }));
    expect([width, background]).toEqual([320, 'rgb(19, 20, 24)']);
  });
});
