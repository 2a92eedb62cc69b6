import { createJudge } from '@percent-u/analysis';
import { renderAnswer } from './answer.js';
import { chosenReading, isFine, type Picked } from './choice.js';
import { copyable, type Html, html } from './html.js';
import { documentOf } from './layout.js';
import { MAX_LINK_LENGTH, overridePathOf, TOO_LONG, targetOf, unwrapped } from './link.js';
import { needsRewrite, renderLive } from './live.js';
import { renderReadings } from './readings.js';
import { visitInEachMode } from './responses.js';
import { codeOf } from './setup.js';

const FIRST_LINK = 'https://example.com/wiki/%u65E5%u672C?q=caf%E9%uD83D%uDE00';

/** In the shapes of links from public bug reports. */
export const EXAMPLES: Readonly<Record<string, string>> = {
  'From escape()': FIRST_LINK,
  'From old .NET': '/tim-kiem?search=m%u00f3n+Vi%u1ec7t&page=1',
  'An older charset': '/search?q=%93%FA%96%7B',
  'Encoded twice': '/B%25C3%25BCcher',
  Mojibake: '/menu/caf%C3%83%C2%A9',
  'A whole URL escaped': '/search%3Fq%3D%uC11C%uC6B8',
  'Cut short': '/share?title=Song%20%u2013%20Live%20%uD83C',
  'A hidden slash': '/files/..%u002Fsecret',
  'A valid link': '/wiki/%E6%97%A5%E6%9C%AC?q=C%2B%2B',
};

/** The package is not on the npm registry, so it is installed from the clone that runs the demo. */
const INSTALL = `npm install git+${new URL('../../..', import.meta.url).href.replace(/\/$/, '')}`;

const judge = createJudge();

export async function renderPage(typed: string, picked: Picked): Promise<string> {
  if (typed.trim().length > MAX_LINK_LENGTH) return renderTooLong(typed.trim());
  const link = unwrapped(typed) || FIRST_LINK;
  const explanation = judge.explain(link);
  const chosen = chosenReading(link, explanation, picked, judge);
  const meant =
    chosen?.url ?? (isFine(explanation.verdict) ? (explanation.repaired ?? link) : undefined);
  const visits = await visitInEachMode(targetOf(link), chosen?.settings, meant && targetOf(meant));
  const live = renderLive(targetOf(link), visits, chosen);
  const autoFails = visits.some((visit) => visit.mode === 'auto' && needsRewrite(visit, visits));
  const readings = renderReadings(
    link,
    explanation,
    { chosen, rewriteAt: autoFails ? overridePathOf(link) : undefined },
    judge,
  );
  return layout(link, html`${renderAnswer(link, explanation)}${readings}${live}`);
}

export function renderTooLong(link: string): string {
  const answer = html`<section id="answer" class="card answer" data-verdict="refused">
  <h2>The link is too long</h2>
  <p>${TOO_LONG}</p>
</section>`;
  return layout(link, answer);
}

function layout(link: string, content: Html): string {
  const examples = Object.entries(EXAMPLES).map(
    ([title, url], index) =>
      html`<a href="/?example=${index}" aria-current="${String(url === link)}">${title}</a>`,
  );
  const body = html`<script type="module" src="/page.js"></script>
<header>
  <div>
    <p class="top"><b>percent-<span>u</span></b> <a href="/manual/README.md">Docs</a></p>
    <h1>Repair links in <code>%u</code> and legacy charsets, in Node.js</h1>
    <p class="quiet">Old links spell 日 as <code>%u65E5</code>, or as <code>%93%FA</code> in Shift_JIS, which
    servers reject or misread. percent-u repairs such links before routing, and by default never changes a valid one.</p>
  </div>
  <div class="setup">
    <p class="quiet">Install it from this clone</p>
    ${copyable(INSTALL, 'install command')}
    <p class="quiet">Add one line, here for Express</p>
    ${copyable(codeOf({}).import, 'Express code')}
    <p class="quiet">The same in CommonJS</p>
    ${copyable(codeOf({}).require, 'Express code for CommonJS')}
  </div>
</header>
<main>
  <form id="try" action="/#try">
    <label for="url">What is wrong with my link?</label>
    <input id="url" name="url" value="${link}" placeholder="Paste a URL or a path" inputmode="url"
      data-max-length="${MAX_LINK_LENGTH}" data-too-long="${TOO_LONG}"
      spellcheck="false" autocapitalize="off" autocomplete="off" required>
    <button>Explain</button>
  </form>
  <nav class="examples" aria-label="Examples">${examples}</nav>
  ${content}
</main>
<footer class="quiet">Your link stays on this computer, and its host is never contacted.
<code>percent-u fix --explain</code> gives the same answer in a terminal.</footer>`;
  return documentOf('percent-u: what is wrong with my link?', body);
}
