import type { Settings, Suggestion } from '@percent-u/explain';
import { charset, detect } from 'percent-u/charsets';
import type { PercentUOptions } from 'percent-u/express';
import { type Html, html, visible } from './html.js';
import { type Hop, responsesTo } from './responses.js';
import { SITES } from './sites.js';

const TITLES: Readonly<Record<keyof typeof SITES, Html>> = {
  bare: html`Without percent-u`,
  rewrite: html`<code>mode: 'rewrite'</code> <span class="quiet">(default)</span>`,
  redirect: html`<code>mode: 'redirect'</code>`,
  reject: html`<code>mode: 'reject'</code>`,
};

export async function renderLive(
  target: string,
  suggestions: readonly Suggestion[],
): Promise<Html> {
  const names = Object.keys(SITES) as (keyof typeof SITES)[];
  const rows = names.map((name) => renderRow(name, TITLES[name], target, SITES[name]));
  const [first, ...others] = suggestions;
  if (first) {
    const title = html`With the ${others.length > 0 && 'first '}option above`;
    rows.push(renderRow('suggested', title, target, optionsOf(first.settings)));
  }
  return html`<section id="live">
  <h2>What a real server does with it</h2>
  <p class="quiet">The demo has just sent this request to an Express app on your computer, once for each row.</p>
  <div class="live">
    <p class="request"><code>GET ${target}</code></p>
    ${await Promise.all(rows)}
  </div>
</section>`;
}

function optionsOf({ charset: label, ...others }: Settings): PercentUOptions {
  return label ? { ...others, charset: label === 'auto' ? detect() : charset(label) } : others;
}

async function renderRow(
  name: string,
  title: Html,
  target: string,
  options: PercentUOptions | undefined,
): Promise<Html> {
  const hops = await responsesTo(target, options);
  return html`<article data-site="${name}"><h3>${title}</h3><div>${hops.map(renderHop)}</div></article>`;
}

function renderHop({ status, location, path = '', query = {}, code, isGarbled }: Hop): Html {
  const hop = (kind: string, words: Html): Html =>
    html`<div class="hop"><b class="${kind}">${status}</b><div>${words}</div></div>`;
  if (location)
    return hop('moved', html`<span class="quiet">Redirected to</span> <code>${location}</code>`);
  if (code === 'legacy-encoding')
    return hop('refused', html`Refused, with the repaired link in the error`);
  if (status !== 200)
    return hop(
      'refused',
      html`${code ? 'Refused before routing' : 'Express cannot decode the path'}`,
    );

  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values]
      .flat()
      .map((value) => html`<span class="pair"><i>${visible(name)} =</i> ${visible(value)}</span> `),
  );
  return hop(
    isGarbled ? 'garbled' : 'served',
    html`<span class="quiet">The app sees${isGarbled && ' garbage'}</span>
    <span class="pair">${visible(path)}</span> ${pairs}`,
  );
}
