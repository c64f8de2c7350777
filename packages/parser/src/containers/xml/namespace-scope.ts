import { PREFIX_BY_NAMESPACE } from "./namespaces.ts";

const KNOWN_PREFIXES: ReadonlySet<string> = new Set(PREFIX_BY_NAMESPACE.values());
const MOST_CACHED_NAMES = 2048;
const MOST_CACHED_SCOPES = 16;

/** Turns the prefixes that a file chose into those of `namespaces.ts`. Others stay as they are. */
export class NamespaceScope {
  readonly parent: NamespaceScope | undefined;
  /** The depth of the element that made the declarations. */
  readonly depth: number;
  readonly #prefixes: ReadonlyMap<string, string>;
  readonly #renamesAttributes: boolean;
  readonly #names = new Map<string, string>();
  /** The parts of a package declare the same few scopes, and so share what those have learnt. */
  readonly #inner = new Map<string, NamespaceScope>();

  constructor(
    parent?: NamespaceScope,
    depth = 0,
    prefixes: ReadonlyMap<string, string> = new Map(),
  ) {
    this.parent = parent;
    this.depth = depth;
    this.#prefixes = prefixes;
    this.#renamesAttributes =
      (parent ? parent.#renamesAttributes : false) || [...prefixes.keys()].some(Boolean);
  }

  /** The scope within an element: this one, unless its declarations change a prefix. */
  enter(attributes: Record<string, string>, depth: number): NamespaceScope {
    const changes = new Map<string, string>();
    for (const name in attributes) {
      if (name !== "xmlns" && !name.startsWith("xmlns:")) continue;
      const written = name.slice("xmlns:".length);
      const foreign = KNOWN_PREFIXES.has(written) ? `foreign-${written}` : written;
      const prefix = PREFIX_BY_NAMESPACE.get(attributes[name] ?? "") ?? foreign;
      if (prefix !== this.#resolve(written)) changes.set(written, prefix);
    }
    if (changes.size === 0) return this;
    const key = JSON.stringify([depth, ...changes]);
    const scope = this.#inner.get(key) ?? new NamespaceScope(this, depth, changes);
    if (this.#inner.size < MOST_CACHED_SCOPES) this.#inner.set(key, scope);
    return scope;
  }

  knows(prefix: string): boolean {
    return KNOWN_PREFIXES.has(this.#resolve(prefix));
  }

  elementName(written: string): string {
    return this.#names.get(written) ?? this.#learn(written);
  }

  attributes(written: Record<string, string>): Record<string, string> {
    if (!this.#renamesAttributes) return written;
    const renamed: Record<string, string> = {};
    for (const name in written)
      renamed[name.includes(":") ? this.elementName(name) : name] = written[name] ?? "";
    return renamed;
  }

  #learn(written: string): string {
    const colon = written.indexOf(":");
    const prefix = this.#resolve(written.slice(0, Math.max(colon, 0)));
    // A property key is interned, so comparing it with a literal takes one step.
    const [name = ""] = Object.keys({
      [`${prefix && `${prefix}:`}${written.slice(colon + 1)}`]: true,
    });
    if (this.#names.size < MOST_CACHED_NAMES) this.#names.set(written, name);
    return name;
  }

  #resolve(prefix: string): string {
    return this.#prefixes.get(prefix) ?? (this.parent ? this.parent.#resolve(prefix) : prefix);
  }
}
