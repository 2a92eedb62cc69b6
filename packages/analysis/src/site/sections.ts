import { partsOf } from '@percent-u/core/for-tools';
import { keep } from '@percent-u/io';
import { type Declaration, declarationIn } from '../link/declaration.js';
import { firstSegmentOf, paramOf, selectableHostOf } from '../link/selectors.js';
import { needsCharset } from '../link/text.js';
import { Counter } from './counter.js';
import { isProbe } from './probes.js';

/** Past the first limit, sections are not told apart by path, and past the second not at all. */
const MAX_WITH_PATH = 400;
const MAX_SECTIONS = 1000;
const VALUES_KEPT = 128;
const CHARACTERS_KEPT = 16_384;

/** With these two limits, a long URL costs no more than an ordinary one. */
const MAX_PARTS = 64;
const MAX_URL_LENGTH = 16_384;

/** What an entry of `overrides` can select. */
export interface Selector {
  readonly host?: string | undefined;
  /** The first path segment. Without one, a section is on any path that has no section of its own. */
  readonly path?: string | undefined;
  /** Without a parameter, a section holds the path's segments and the query's names. */
  readonly param?: string | undefined;
}

interface SectionKey extends Selector {
  readonly declaration?: Declaration | undefined;
}

export interface Section extends SectionKey {
  readonly values: Counter;
  /** One of the scanners' probes that it got. They are kept out of `values`. */
  probe?: string | undefined;
  requests: number;
}

/** Sorts the values that are not UTF-8 by where on the site they are. */
export class Sections {
  readonly #sections = new Map<string, Section>();

  all(): Section[] {
    return [...this.#sections.values()];
  }

  add(link: string): void {
    const start = link.slice(0, MAX_URL_LENGTH);
    const host = selectableHostOf(start);
    const path = firstSegmentOf(start);
    const declared = declarationIn(start);
    const reached = new Set<Section>();
    for (const part of partsOf(start).filter(needsCharset).slice(0, MAX_PARTS)) {
      const param = paramOf(part);
      const declaration = part.kind === 'segment' ? undefined : declared;
      const section =
        this.#sectionAt({ host, path, param, declaration }, MAX_WITH_PATH) ??
        this.#sectionAt({ host, param, declaration }, MAX_SECTIONS) ??
        (this.#sectionAt({}, Infinity) as Section);
      if (isProbe(part.text)) section.probe ??= keep(part.text);
      else section.values.add(part.text);
      reached.add(section);
    }
    for (const section of reached) section.requests++;
  }

  #sectionAt(key: SectionKey, limit: number): Section | undefined {
    const { host, path, param, declaration } = key;
    const name = [host, path, param, declaration?.param, declaration?.charset].join(' ');
    if (!this.#sections.has(name) && this.#sections.size < limit) {
      const values = new Counter(VALUES_KEPT, CHARACTERS_KEPT);
      // Cloned for the reason that keep() gives.
      this.#sections.set(keep(name), { ...structuredClone(key), values, requests: 0 });
    }
    return this.#sections.get(name);
  }
}
