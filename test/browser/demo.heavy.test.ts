import { describe, expect, test } from 'vitest';
import { run } from '../cli/support.js';
import { servePasted } from '../examples/pasted-code.js';
import { startExample } from '../support/example.js';
import { executablePath, useChromium } from './support.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

describe.skipIf(!executablePath)('the demo in Chromium', () => {
  const newPage = useChromium();

  async function openDemo(options) {
    const { origin } = await startExample('demo');
    const page = await newPage(options);
    await page.goto(origin);

    async function paste(link) {
      await page.getByLabel('What is wrong with my link?').fill(link);
      await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
      return page.innerText('#answer');
    }
    const follow = (target) => Promise.all([page.waitForEvent('load'), target.click()]);
    async function copy(name) {
      const button = page.getByRole('button', { name: `Copy the ${name}` });
      await button.click();
      await button.getByText('Copied').waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    }
    return { page, paste, follow, copy, row: (site) => page.innerText(`[data-site=${site}]`) };
  }

  test('it opens with what the product does, how to install it, and a worked example', async () => {
    const { page } = await openDemo();
    expect(await page.innerText('body')).toMatch(
      /repairs such links.*npm install git\+.*app\.use\(percentU\(\)\).*Repaired link.*real server/s,
    );
    const clone = new URL('../..', import.meta.url).href.replace(/\/$/, '');
    expect(await page.innerText('.setup code')).toBe(`npm install git+${clone}`);
    expect(await page.innerText('h1')).toMatch(/%u.*legacy charsets.*Node/);
  });

  test('an example replaces what was typed, even if it is the one that is shown', async () => {
    const { page, follow } = await openDemo();
    for (const example of await page.locator('.examples a').all()) {
      await follow(example);
      const link = await page.inputValue('#url');
      await page.fill('#url', 'typed since');
      await follow(example);
      expect(await page.inputValue('#url')).toBe(link);
      expect(await example.getAttribute('aria-current')).toBe('true');
    }
  });

  test('it links to the docs, and they link back', async () => {
    const { page, follow } = await openDemo();
    await follow(page.getByRole('link', { name: 'Docs' }));
    expect(await page.innerText('main h1')).toBe('percent-u');
    await follow(page.getByRole('link', { name: 'Demo', exact: true }).first());
    expect(await page.innerText('#answer')).toContain('percent-u repairs this link');
  });

  test('a repaired link keeps its host and fragment, and is copied by keyboard', async () => {
    const { page, paste, row } = await openDemo(CLIPBOARD);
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
    expect(await row('fallback')).toMatch(/301\s+Redirected to \/wiki\/%E6%97%A5\?.*200.*日/s);
  });

  test('the reject row shows the response as it is', async () => {
    const { page, paste, row } = await openDemo();
    await paste('/wiki/%u65E5');
    const response = await page.request.get(new URL('/reject/wiki/%u65E5', page.url()).href);
    expect(await page.innerText('[data-site=reject] .body')).toBe(await response.text());
    expect(await row('reject')).toMatch(/400.*legacy-encoding/s);
    expect(await row('reject')).not.toContain('repaired link');
  });

  test('the reading that is picked gives code that works, and settings for each mode', async () => {
    const { page, paste, follow, copy, row } = await openDemo(CLIPBOARD);
    const link = '/s/%D1%CD%E8%CF%202.04.01-85';
    expect(await paste(link)).toContain('needs a charset');
    await follow(page.locator('.readings a', { hasText: 'СНиП' }));
    expect(await page.innerText('.readings [aria-current=true]')).toContain('windows-1251');

    const request = await servePasted(await copy('code'));
    expect(decodeURI((await request(link)).headers.location)).toBe('/s/СНиП 2.04.01-85');
    expect(JSON.parse(await copy('configuration file'))).toEqual({
      charset: 'windows-1251',
      mode: 'auto',
    });
    expect(await row('rewrite')).toMatch(/200\s+The app sees \/s\/СНиП/);
    for (const mode of ['auto', 'redirect', 'fallback']) {
      expect(await row(mode)).toMatch(/301.*%D0%A1%D0%9D.*200\s+The app sees \/s\/СНиП/s);
    }
    expect(await row('reject')).toContain('legacy-encoding');
  });

  test('rewrite is advised for a page that answers 200, but only where it helps', async () => {
    const { page, paste, row } = await openDemo();
    await paste('/search?q=%93%FA%96%7B');
    for (const mode of ['auto', 'fallback']) {
      expect(await row(mode)).toMatch(/200\s+The app sees garbage.*needs rewrite/s);
    }
    expect(await page.innerText('#chosen')).toContain("{ path: '/search', mode: 'rewrite' }");
    await paste('/search?q=%u65E5');
    expect(await row('auto')).toMatch(/recommended.*200\s+The app sees \/search q = 日$/s);
    await paste('/search?q=it%26%238217%3Bs');
    expect(await row('rewrite')).toContain('garbage');
    expect(await page.innerText('#live')).not.toMatch(/needs rewrite|recommended/);
    expect(await page.innerText('#live')).toContain('No mode gives the chosen text');
  });

  test('a correct repair beside an ignored parameter is not called garbage', async () => {
    const { paste, row } = await openDemo();
    await paste('/%93%8C%8B%9E?sig=%8F%01%FE%A0%03%99%C1%17');
    expect(await row('rewrite')).toMatch(/200\s+The app sees \/東京/);
  });

  test('a link with a likely other reading is not green, and has the readings of --explain', async () => {
    const { page, paste } = await openDemo();
    for (const link of [
      '/s%3Fq%3D%uC11C%uC6B8',
      '/cafe%CC%81',
      '/s?q=it%26%238217%3Bs',
      '/caf%5CxC3%5CxA9',
      '/?page=%25E6%2597%25A5%25E8%25A8%2598/2005',
      '/s?q=%2593%258C%258B%259E%2B%2591%25E5%258D%25E3',
      '/tag/%25CD%25BC%25C6%25AC',
      encodeURI('/РџСЂРёРІРµС‚'),
      '/s?ie=gbk&q=%D0%A6',
      '/s?q=%CF%F0%E8%E2%E5%F2+100%',
    ]) {
      await paste(link);
      const mark = (heading) => getComputedStyle(heading, '::before').content;
      expect(await page.$eval('#answer h2', mark), link).toContain('?');
      const { stdout } = run(['fix', '--explain', link]);
      const texts = Array.from(stdout.matchAll(/^ {12}text +(.*)/gm), ([, text]) => text);
      const shown = await page
        .locator('.readings a:not([href*="reading=0"]) .text')
        .allInnerTexts();
      expect([shown, texts.length > 0]).toEqual([texts, true]);
    }
  });

  test('a valid link is never called invalid, and can be read in any charset', async () => {
    const { page, paste, follow } = await openDemo();
    expect(await paste('/Geni%C3%BElik')).toContain('Nothing needs repair');
    expect(await page.textContent('main')).not.toMatch(/not valid|invalid|garbage/);
    await page.getByLabel('All charsets').selectOption('windows-1254');
    await follow(page.getByRole('button', { name: 'Use it' }));
    expect(await page.innerText('#chosen')).toContain('/Genişlik');
    expect(await paste('/s%3Fq%3D%uC11C')).not.toContain('is valid');
  });

  test('on a phone, all of the code is in sight', async () => {
    const { page, paste } = await openDemo({ viewport: { width: 320, height: 700 } });
    await paste('/search?ie=sjis&q=%93%FA%96%7B');
    const hiddenPixels = (blocks) =>
      blocks.map((it) => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth);
    expect(await page.$$eval('.copyable code', hiddenPixels)).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
    await page.goto(new URL('/manual', page.url()).href);
    expect(new Set(await page.$$eval('pre', hiddenPixels))).toEqual(new Set([0]));
  });

  test('rewrite mode says why it redirects', async () => {
    const { paste, row } = await openDemo();
    await paste('/B%25C3%25BCcher');
    expect(await row('rewrite')).toMatch(/Redirected to.*\/Bücher.*firewall/s);
  });

  test('any charset can be chosen from the list', async () => {
    const { page, paste, follow, row } = await openDemo();
    await paste('/caf%8E');
    expect(await page.locator('option[value=euc-jp]').isDisabled()).toBe(true);
    await page.getByLabel('All charsets').selectOption('macintosh');
    await follow(page.getByRole('button', { name: 'Use it' }));
    expect(await page.innerText('#chosen')).toMatch(/\/café.*charset: 'macintosh'/s);
    expect(await row('rewrite')).toContain('/café');
  });

  test('a link that reads as nonsense gets a warning and its likely text', async () => {
    const { page, paste } = await openDemo();
    for (const [link, warning, text] of [
      ['/tag/%CD%BC%C6%AC', 'probably garbled', /\/tag\/图片.*--charset gbk --garbled/s],
      ['/B%25C3%25BCcher', 'probably garbled', /\/Bücher.*--garbled/s],
      ['/?q=%93%FA%u672C', 'reads as nonsense', /No option.*\/\?q=日本/s],
    ]) {
      expect(await paste(link)).toContain(warning);
      expect(await page.innerText('#chosen')).toMatch(text);
      const mark = (heading) => getComputedStyle(heading, '::before').content;
      expect(await page.$eval('#answer h2', mark)).toContain('?');
    }
  });

  test('the text of a fragment is shown, and "/.//" is explained', async () => {
    const { page, paste, row } = await openDemo();
    expect(await paste('/%u65E5#%u672C')).toMatch(/%E6%97%A5#%u672C.*\/日#本.*after #/s);
    await paste('/%93%FA%96%7B#%93%8C%8B%9E');
    expect(await page.innerText('#chosen')).toContain('/日本#東京');
    await paste('https://example.com//wiki/%u65E5');
    expect(await row('redirect')).toMatch(/\/\.\/\/wiki.*keeps a browser on this site.*200/s);
  });

  test('it shows the option that a link needs, and a server that has it', async () => {
    const { page, paste, row } = await openDemo();
    for (const [link, option, seen] of [
      ['/search?q=%93%FA%96%7B', "charset: 'shift_jis'", '日本'],
      ['/caf%E9', "charset: 'windows-1252'", '/café'],
      ['/s?ie=sjis&q=%93%8C', "charsetParams: ['ie']", '東'],
      ['/s?q=%25u65E5', 'garbled: true', '日'],
      ['/100%', 'strayPercent: true', '/100%'],
      ['/s?q=%E6%97%A5%E6', 'dropTruncated: true', '日'],
      ['/a%uD83D', "loneSurrogate: 'replace'", '/a\uFFFD'],
    ]) {
      await paste(link);
      expect(await page.innerText('#chosen'), link).toContain(option);
      expect(await row('rewrite'), link).toMatch(
        new RegExp(`200\\s+The app sees (?!garbage).*${seen}\\s*$`, 'm'),
      );
    }
  });

  test('a refusal has its cause, and the piece at fault is marked', async () => {
    const { page, paste } = await openDemo();
    for (const [link, cause, piece] of [
      ['https://example.com/%u65E5/..%u002Fsecret/x', 'hides a slash', '..%u002Fsecret'],
      ['/a/%u002E%u002E/b?q=1', '".." segment', '%u002E%u002E'],
      ['/a/b%uD83D/c', 'half of an emoji', 'b%uD83D'],
    ]) {
      expect(await paste(link)).toContain(cause);
      expect(await page.innerText('.fault')).toBe(link);
      expect(await page.innerText('.fault mark')).toBe(piece);
    }
  });

  test('garbage is told from a good URL', async () => {
    const { page, paste, row } = await openDemo();
    await paste('/search?q=caf%E9');
    expect(await row('bare')).toContain('garbage');
    expect(await paste('/login?next=%2Fwiki%2F%25u65E5')).toContain('valid as it stands');
    expect(await page.innerText('#live')).not.toContain('garbage');
  });

  test('on a phone, whatever can be tapped is at least 44 pixels each way', async () => {
    const { page, paste } = await openDemo({
      viewport: { width: 360, height: 700 },
      hasTouch: true,
    });
    await paste(`/${'%u65E5-'.repeat(13)}?q=%93%FA%96%7B`);
    const sizes = await page.$$eval('a, button, select, summary, #url', (targets) =>
      targets.map(({ tagName, offsetWidth, offsetHeight }) => [
        tagName,
        Math.min(offsetWidth, offsetHeight),
      ]),
    );
    expect(new Set(sizes.map(([name]) => name)).size).toBe(5);
    expect(sizes.filter(([, size]) => size < 44)).toEqual([]);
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
    expect(await page.getByRole('button').allInnerTexts()).toEqual(['Explain', 'Use it']);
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
