import type { AddedSettings } from '@percent-u/analysis';
import type { Mode } from 'percent-u';
import { loadConfig } from 'percent-u/config';
import { type Html, html, visible } from './html.js';
import { type Hop, responsesTo } from './responses.js';
import { MODES } from './sites.js';

/** `page` is the target at which the app has a page, if it is known what the link stands for. */
export async function renderLive(
  target: string,
  settings: AddedSettings | undefined,
  page: string | undefined,
): Promise<Html> {
  const rows = [undefined, ...MODES].map(async (mode) => {
    const hops = await responsesTo(target, mode && loadConfig({ ...settings, mode }), page);
    const title = mode ? html`<code>mode: '${mode}'</code>` : html`Without percent-u`;
    const note = noteOn(mode, hops);
    return html`<article data-site="${mode ?? 'bare'}">
      <h3>${title}${mode === 'rewrite' && html` <span class="quiet">(default)</span>`}</h3>
      <div>${hops.map((hop) => renderHop(hop, mode === 'reject'))}${note && html`<p class="quiet">${note}</p>`}</div>
    </article>`;
  });
  return html`<section id="live">
  <h2>What a real server does with it</h2>
  <p class="quiet">The demo has just sent this request to an Express app on your computer, once for each row.
  ${settings && 'Every mode has the settings above.'}</p>
  <div class="live">
    <p class="request"><code>GET ${target}</code></p>
    ${await Promise.all(rows)}
  </div>
</section>`;
}

/** Why a mode did what its name does not suggest. */
function noteOn(mode: Mode | undefined, [first]: readonly Hop[]): string | undefined {
  if (mode === 'rewrite' && first?.location) {
    return 'Even this mode redirects here, so that a firewall in front of the app sees the plain link.';
  }
  if (mode !== 'fallback') return undefined;
  if (first?.location) return 'The app got the old link first, and answered with an error.';
  if (first?.status !== 200 || !first.isGarbled) return undefined;
  return 'The app answered 200, so this mode cannot help. Use rewrite for such a page.';
}

function renderHop(hop: Hop, showsBody: boolean): Html {
  const { status, location, body, code, path = '', query = {}, isGarbled } = hop;
  const line = (kind: string, words: Html): Html =>
    html`<div class="hop"><b class="${kind}">${status}</b><div>${words}</div></div>`;
  if (location) {
    const guard = html`<p class="quiet">The <code>/.</code> keeps a browser on this site, where
      <code>//</code> would start the name of another host. The browser then drops it.</p>`;
    return line(
      'moved',
      html`<span class="quiet">Redirected to</span> <code>${location}</code>${location.startsWith('/.//') && guard}`,
    );
  }
  if (code && showsBody) {
    return line(
      'refused',
      html`Refused. The app's error handler answers <code class="body">${body}</code>`,
    );
  }
  if (code) return line('refused', html`Refused before routing`);
  if (status === 404)
    return line('refused', html`The app has no page at <span class="pair">${visible(path)}</span>`);
  if (status !== 200) return line('refused', html`Express cannot decode the path`);

  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values]
      .flat()
      .map((value) => html`<span class="pair"><i>${visible(name)} =</i> ${visible(value)}</span> `),
  );
  return line(
    isGarbled ? 'garbled' : 'served',
    html`<span class="quiet">The app sees${isGarbled && ' garbage'}</span>
    <span class="pair">${visible(path)}</span> ${pairs}`,
  );
}
