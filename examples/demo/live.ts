import type { Reading } from '@percent-u/analysis';
import { type Html, html, visible } from './html.js';
import type { Hop, Visit } from './responses.js';

const REMARKS: Readonly<Record<string, string>> = { auto: 'recommended', rewrite: 'default' };

export function renderLive(
  target: string,
  visits: readonly Visit[],
  chosen: Reading | undefined,
): Html {
  const rows = visits.map((visit) => {
    const { mode, hops } = visit;
    const title = mode ? html`<code>mode: '${mode}'</code>` : html`Without percent-u`;
    const remark = mode && !(mode === 'auto' && visit.isRight === false) && REMARKS[mode];
    const note = noteOn(visit, visits);
    return html`<article data-site="${mode ?? 'bare'}">
      <h3>${title}${remark && html` <span class="quiet">(${remark})</span>`}</h3>
      <div>${hops.map((hop) => renderHop(hop, visit))}${note && html`<p class="quiet">${note}</p>`}</div>
    </article>`;
  });
  return html`<section id="live">
  <h2>What a real server does with it</h2>
  <p class="quiet">The demo has just sent this request to an Express app on your computer, once for each row.
  Each row has its mode and ${chosen?.settings ? 'the repair options above' : 'no other option'}.
  ${chosen && !chosen.settings && 'No mode gives the chosen text, so correct the link or redirect it.'}</p>
  <div class="live">
    <p class="request"><code>GET ${target}</code></p>
    ${rows}
  </div>
</section>`;
}

/** Whether `rewrite` gave the right text, but a mode that waits for an error got a 200 with garbage. */
export function needsRewrite({ mode, hops, isRight }: Visit, visits: readonly Visit[]): boolean {
  const waits = mode === 'auto' || mode === 'fallback';
  const rewriteWorks = visits.some((visit) => visit.mode === 'rewrite' && visit.isRight);
  return waits && rewriteWorks && isRight === false && hops.at(-1)?.status === 200;
}

/** Why a mode did what its name does not suggest. */
function noteOn(visit: Visit, visits: readonly Visit[]): string | undefined {
  const [first] = visit.hops;
  if (needsRewrite(visit, visits)) {
    return 'This mode waits for the app to fail, but it answered 200. Such a page needs rewrite.';
  }
  if (!first?.location || visit.mode === 'redirect') return undefined;
  return first.reachedApp
    ? 'The app got the old link first, and answered with an error.'
    : 'Even this mode redirects here, so that a firewall in front of the app sees the plain link.';
}

function renderHop(hop: Hop, { mode, isRight }: Visit): Html {
  const { status, location, body, code, path = '', query = {} } = hop;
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
  if (code && mode === 'reject') {
    return line(
      'refused',
      html`Refused. The app's error handler answers <code class="body">${body}</code>`,
    );
  }
  if (code) return line('refused', html`Refused before routing`);
  if (status === 404) {
    return line(
      'refused',
      html`The app has no page at <span class="pair">${visible(path.replaceAll('?', '%3F'))}</span>`,
    );
  }
  if (status !== 200) {
    const isUndecodable = body.includes('Failed to decode');
    return line('refused', html`${isUndecodable ? 'Express cannot decode the path' : 'An error'}`);
  }

  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values]
      .flat()
      .map((value) => html`<span class="pair"><i>${visible(name)} =</i> ${visible(value)}</span> `),
  );
  return line(
    isRight === undefined ? 'quiet' : isRight ? 'served' : 'garbled',
    html`<span class="quiet">The app sees${isRight === false && ' garbage'}</span>
    <span class="pair">${visible(path)}</span> ${pairs}`,
  );
}
