import type { NamespaceScope } from "./namespace-scope.ts";

/** Picks one branch of each `mc:AlternateContent`: the first whose namespaces are all known. */
export class AlternateContent {
  /** For each open `mc:AlternateContent`, whether a branch has been taken. */
  readonly #taken: boolean[] = [];

  open(name: string, requires: string | undefined, scope: NamespaceScope): "skip" | undefined {
    if (name === "mc:AlternateContent") {
      this.#taken.push(false);
      return undefined;
    }
    const isUnderstood = (requires?.match(/\S+/g) ?? []).every((prefix) => scope.knows(prefix));
    if (this.#taken.at(-1) !== false || !isUnderstood) return "skip";
    this.#taken[this.#taken.length - 1] = true;
    return undefined;
  }

  close(name: string): void {
    if (name === "mc:AlternateContent") this.#taken.pop();
  }
}
