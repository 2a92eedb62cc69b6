import { type Part, partsOf } from '@percent-u/core/for-tools';
import { keep } from '@percent-u/io';
import { type Declaration, declarationIn } from '../link/declaration.js';
import { needsCharset, paramOf, sectionOf, selectableHost } from './links.js';
import { isProbe } from './probes.js';
import { CountedSample } from './sample.js';

/** Past each limit, further places are told apart only by what is left. */
const MAX_PLACES = { withPath: 400, withParam: 500, withHost: 2500 };
const VALUES_KEPT = 128;
const CHARACTERS_KEPT = 16_384;
/** The many places past the other limits are each a whole host, and share this much less room. */
const SPARE_SHARE = 1 / 8;

/** With these two limits, a long URL costs no more than an ordinary one. */
const MAX_PARTS = 64;
const MAX_URL_LENGTH = 16_384;

/** Somewhere on a site that an entry of `overrides` can select. */
export interface Selector {
  readonly host: string | undefined;
  /** The first path segment. Without one, the place is on any path that has no place of its own. */
  readonly path: string | undefined;
  /** Without a parameter, the place is the path's segments and the query's names. */
  readonly param: string | undefined;
}

interface PlaceAddress extends Selector {
  readonly declaration: Declaration | undefined;
}

export interface SitePlace extends PlaceAddress {
  readonly values: CountedSample;
  /** One of the probes that it got. They are kept out of `values`. */
  probe: string | undefined;
  requests: number;
}

/** Sorts the values that are not UTF-8 by where on the site they are. */
export class Places {
  readonly #places = new Map<string, SitePlace>();

  all(): SitePlace[] {
    return [...this.#places.values()];
  }

  /** Returns whether any part of the link needs a charset. */
  add(link: string, host: string | undefined): boolean {
    const found = this.locate(link, host);
    for (const { place, part } of found) {
      if (isProbe(part.text)) place.probe ??= keep(part.text);
      else place.values.add(part.text);
    }
    for (const place of new Set(found.map(({ place }) => place))) place.requests++;
    return found.length > 0;
  }

  /** The parts of a link that need a charset, each with its place and its index in the link. */
  locate(
    link: string,
    host: string | undefined,
  ): { place: SitePlace; part: Part; index: number }[] {
    const start = link.slice(0, MAX_URL_LENGTH);
    const path = sectionOf(start);
    const declaration = declarationIn(start);
    const found = [];
    for (const [index, part] of partsOf(start).entries()) {
      if (!needsCharset(part)) continue;
      const place = this.#nearest({
        host: selectableHost(host),
        path,
        param: paramOf(part),
        declaration: part.kind === 'segment' ? undefined : declaration,
      });
      if (found.push({ place, part, index }) === MAX_PARTS) break;
    }
    return found;
  }

  #nearest(address: PlaceAddress): SitePlace {
    const anywhere = { host: undefined, path: undefined, param: undefined, declaration: undefined };
    return (
      this.#placeAt(address, MAX_PLACES.withPath) ??
      this.#placeAt({ ...address, path: undefined }, MAX_PLACES.withParam) ??
      this.#placeAt({ ...anywhere, host: address.host }, MAX_PLACES.withHost) ??
      (this.#placeAt(anywhere, Infinity) as SitePlace)
    );
  }

  #placeAt(address: PlaceAddress, limit: number): SitePlace | undefined {
    const { host, path, param, declaration } = address;
    const key = [host, path, param, declaration?.param, declaration?.charset].join(' ');
    let place = this.#places.get(key);
    const { size } = this.#places;
    if (!place && size < limit) {
      const share = limit === MAX_PLACES.withHost ? SPARE_SHARE : 1;
      const values = new CountedSample(share * VALUES_KEPT, share * CHARACTERS_KEPT);
      // Cloned for the reason that keep() gives.
      place = { ...structuredClone(address), values, probe: undefined, requests: 0 };
      this.#places.set(keep(key), place);
    }
    return place;
  }
}
