import {
  type Change,
  codeOf,
  type Explanation,
  flagsOf,
  type Suggestion,
} from '@percent-u/explain';
import { type Html, html, visible } from './html.js';

const MAX_CHANGES = 12;

export function renderAnswer(explanation: Explanation): Html {
  const { verdict, summary, repaired, text, changes, suggestions, notes } = explanation;
  return html`<section id="answer" class="answer" data-verdict="${verdict}">
  <h2>${headlineOf(explanation)}</h2>
  <p>${summary}</p>
  <dl class="result">
    ${repaired !== undefined && html`<dt>Repaired link</dt><dd>${copyable(repaired, 'repaired link', visible(repaired))}</dd>`}
    ${text !== undefined && html`<dt>Its text</dt><dd class="text">${visible(text)}</dd>`}
    ${changes.length > 0 && html`<dt>What changed</dt><dd>${renderChanges(changes)}</dd>`}
  </dl>
  ${notes.map((note) => html`<p class="note">${note}</p>`)}
  ${suggestions.length > 0 && renderSuggestions(suggestions, verdict === 'valid' || verdict === 'repaired')}
</section>`;
}

/** The button is hidden until the script shows it. Without a script, one click selects the text. */
export function copyable(text: string, name: string, shown: Html = html`${text}`): Html {
  return html`<div class="copyable"><code>${shown}</code><button type="button"
    data-copy="${text}" aria-label="Copy the ${name}" hidden>Copy</button></div>`;
}

function headlineOf({ verdict, suggestions }: Explanation): string {
  if (verdict === 'valid') {
    return suggestions.length === 0 ? 'Nothing needs repair' : 'This link is valid as it stands';
  }
  if (verdict === 'repaired') return 'percent-u repairs this link';
  if (verdict === 'refused') return 'percent-u refuses this link';
  if (suggestions.length === 0) return 'Part of this link cannot be read';
  return suggestions[0]?.settings.charset
    ? 'This link needs a charset'
    : 'This link needs an option';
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

function renderSuggestions(suggestions: readonly Suggestion[], isOptional: boolean): Html {
  const needed = suggestions[0]?.settings.charset
    ? 'Likely readings'
    : 'The option that repairs it';
  return html`<h3>${isOptional ? 'If that is not the text you expected' : needed}</h3>
  <ol class="suggestions">${suggestions.map(
    ({ settings, reason, repaired, text }) => html`<li>
    <p class="text">${visible(text)}</p>
    <p class="quiet">${reason}</p>
    <dl class="result">
      <dt>In code</dt><dd>${copyable(codeOf(settings), 'code')}</dd>
      <dt>As flags</dt><dd>${copyable(flagsOf(settings), 'flags')}</dd>
      <dt>Repaired link</dt><dd>${copyable(repaired, 'repaired link', visible(repaired))}</dd>
    </dl>
  </li>`,
  )}</ol>`;
}
