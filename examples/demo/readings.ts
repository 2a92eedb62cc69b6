import { CHARSET_TITLES, type Explanation, type Judge, type Reading } from '@percent-u/analysis';
import { isFine } from './choice.js';
import { copyable, type Html, html, visible } from './html.js';
import { renderSetup } from './setup.js';

/** How much of a reading the list of all charsets shows, in characters. */
const PREVIEW_LENGTH = 24;

interface Choice {
  readonly chosen: Reading | undefined;
  /** The path of the page, if it needs `mode: 'rewrite'` for the chosen reading. */
  readonly rewriteAt: string | undefined;
}

/** The readings to pick from, and what to copy for the chosen one. */
export function renderReadings(
  link: string,
  explanation: Explanation,
  { chosen, rewriteAt }: Choice,
  judge: Judge,
): Html | undefined {
  const { verdict, text = '', readings } = explanation;
  const inCharsets = Object.keys(CHARSET_TITLES).map((charset) => ({
    charset,
    reading: judge.readingIn(charset, link),
  }));
  const hasCharsets = inCharsets.some(({ reading }) => reading);
  if (readings.length === 0 && !hasCharsets) return undefined;

  const item = (number: number, shown: string, label: string, isChosen: boolean): Html =>
    html`<li><a href="/?${String(new URLSearchParams({ url: link, reading: `${number}` }))}#readings"
      aria-current="${String(isChosen)}"><span class="text">${visible(shown)}</span>
      <span class="quiet">${label}</span></a></li>`;
  const items = readings.map((reading, index) =>
    item(index + 1, reading.text, reading.name, reading.url === chosen?.url),
  );
  if (isFine(verdict) && items.length > 0)
    items.unshift(
      item(0, text, verdict === 'repaired' ? 'with no option' : 'as it stands', !chosen),
    );

  return html`<section id="readings" class="card">
  <h2>${headingOf(explanation)}</h2>
  ${items.length > 0 && html`<ol class="readings">${items}</ol>`}
  ${hasCharsets && renderCharsets(link, inCharsets, chosen)}
  ${chosen && renderChosen(chosen, rewriteAt)}
</section>`;
}

function headingOf({ verdict, readings }: Explanation): string {
  if (isFine(verdict)) return 'If that is not the text you expected';
  if (readings.length === 0) return 'If you know its charset';
  return readings.length === 1 ? 'The likely text' : 'Pick the text that reads right';
}

function renderCharsets(
  link: string,
  inCharsets: readonly { charset: string; reading: Reading | undefined }[],
  chosen: Reading | undefined,
): Html {
  const options = inCharsets.map(({ charset, reading }) => {
    const state = !reading
      ? html`disabled`
      : reading.url === chosen?.url && charset === chosen.charset && html`selected`;
    return html`<option value="${charset}" ${state}>${CHARSET_TITLES[charset]}, ${charset}:
      ${reading ? previewOf(reading.text) : 'does not fit'}</option>`;
  });
  return html`<form class="charsets" action="/#readings">
    <input type="hidden" name="url" value="${link}">
    <label for="charset">All charsets</label>
    <select id="charset" name="charset" required><option value="">Choose one</option>${options}</select>
    <button>Use it</button>
  </form>`;
}

/** From the word in which the first character beyond ASCII is. An option can hold no markup. */
function previewOf(text: string): string {
  const start = Math.max(text.search(/(?<![A-Za-z])[A-Za-z]{0,12}\P{ASCII}/u), 0);
  const characters = Array.from(text.slice(start, start + 2 * PREVIEW_LENGTH));
  return characters
    .slice(0, PREVIEW_LENGTH)
    .join('')
    .replace(/[\p{Control}\p{Bidi_Control}]/gu, '\uFFFD');
}

function renderChosen(
  { settings, reason, url, text }: Reading,
  rewriteAt: string | undefined,
): Html {
  return html`<div id="chosen">
    <p>${reason}</p>
    <dl class="result">
      <dt>Its text</dt><dd class="text">${visible(text)}</dd>
      <dt>Repaired link</dt><dd>${copyable(url, 'link with this reading', visible(url))}</dd>
      ${settings && renderSetup(settings, rewriteAt)}
    </dl>
  </div>`;
}
