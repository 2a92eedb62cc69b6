import { keep } from '@percent-u/io';
import { type Meaning, meaningOf } from './field-names.js';

const MAX_DEPTH = 6;
const FIELDS_REMEMBERED = 2000;
const FIELDS_LISTED = 40;
const NAME_LENGTH = 60;

export interface Field {
  readonly path: readonly string[];
  readonly meaning: Meaning | undefined;
  /** Fields that are nested more deeply than this one are not read. */
  readonly isDeepest: boolean;
  readonly children: Map<string, Field>;
}

export type Column = readonly [index: number, meaning: Meaning];

/** The fields of one file. Each one's meaning is worked out once, for all the entries that have it. */
export class Fields {
  readonly root: Field = { path: [], meaning: undefined, isDeepest: false, children: new Map() };
  /** The names seen in entries that had no URL, for the message that suggests --url-field. */
  readonly unknown = new Set<string>();
  readonly #urlField: string | undefined;
  #count = 0;

  constructor(urlField?: string) {
    this.#urlField = urlField;
  }

  childOf(parent: Field, name: string): Field {
    const known = parent.children.get(name);
    if (known) return known;
    const path = [...parent.path, keep(name, NAME_LENGTH)];
    const meaning = meaningOf(path.join('.').split('.', 2 * MAX_DEPTH), this.#urlField);
    const field = { path, meaning, isDeepest: path.length === MAX_DEPTH, children: new Map() };
    // Clients choose the names of their headers, so there may be no end to them.
    if (this.#count++ < FIELDS_REMEMBERED) parent.children.set(path.at(-1) as string, field);
    return field;
  }

  /** The columns of a header that mean something. */
  columnsOf(names: readonly string[]): Column[] {
    return names.flatMap((name, index): Column[] => {
      const meaning = meaningOf(name.split('.', MAX_DEPTH), this.#urlField);
      return meaning ? [[index, meaning]] : [];
    });
  }

  listUnknown(names: readonly string[]): void {
    for (const name of names) {
      if (this.unknown.size >= FIELDS_LISTED) return;
      if (name !== '') this.unknown.add(keep(name, NAME_LENGTH));
    }
  }

  listUnknownIn(json: unknown, path: readonly string[] = []): void {
    if (typeof json !== 'object' || json === null || Array.isArray(json)) {
      this.listUnknown([path.join('.')]);
    } else if (path.length < MAX_DEPTH && this.unknown.size < FIELDS_LISTED) {
      for (const [name, child] of Object.entries(json)) this.listUnknownIn(child, [...path, name]);
    }
  }
}
