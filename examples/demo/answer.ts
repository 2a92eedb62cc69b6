import type { Change, Explanation } from '@percent-u/analysis';
import { isFine } from './choice.js';
import { copyable, type Html, html, visible } from './html.js';

const MAX_CHANGES = 12;

export function renderAnswer(link: string, explanation: Explanation): Html {
  const { verdict, title, summary, repaired, text, fault, changes, notes } = explanation;
  // A repair that is not the text that was meant is nothing to copy.
  const isGood = isFine(verdict);
  return html`<section id="answer" class="card answer" data-verdict="${verdict}">
  <h2>${title}</h2>
  <p>${summary}</p>
  <dl class="result">
    ${fault && html`<dt>At fault</dt><dd class="fault"><code>${visible(link.slice(0, fault.start))}<mark>${visible(fault.text)}</mark>${visible(link.slice(fault.end))}</code></dd>`}
    ${isGood && repaired !== undefined && html`<dt>Repaired link</dt><dd>${copyable(repaired, 'repaired link', visible(repaired))}</dd>`}
    ${text !== undefined && html`<dt>${isGood ? 'Its text' : 'An app reads'}</dt><dd class="text">${visible(text)}</dd>`}
    ${changes.length > 0 && html`<dt>What changed</dt><dd>${renderChanges(changes)}</dd>`}
  </dl>
  ${notes.map((note) => html`<p class="note">${note}</p>`)}
</section>`;
}

function renderChanges(changes: readonly Change[]): Html {
  const render = (some: readonly Change[]): Html =>
    html`<ul class="changes">${some.map(
      ({ before, after, text, meaning }) => html`<li>
      <code class="before">${visible(before)}</code>
      <span>${after ? html`→ <span class="text">${visible(text === before ? after : text)}</span>` : '→ dropped'}</span>
      <span class="quiet">${meaning}</span>
    </li>`,
    )}</ul>`;
  const rest = changes.slice(MAX_CHANGES);
  return html`${render(changes.slice(0, MAX_CHANGES))}
    ${rest.length > 0 && html`<details><summary>${rest.length} more</summary>${render(rest)}</details>`}`;
}
