type Attributes = Record<string, string>;

const STYLE_NAME = / style:name="([^"]*)"/;

/** officeparser counts on through all lists of one style, so a list that starts again gets a copy. */
export class OdfLists {
  readonly #numberedStyles = new Map<string | undefined, string>();
  /** The name in use, by a style's name and by the id of each list. */
  readonly #names = new Map<string | undefined, string>();
  readonly #copies: string[] = [];
  #count = 0;

  define(xml: string): void {
    if (/style:num-format="[^"]/.test(xml))
      this.#numberedStyles.set(STYLE_NAME.exec(xml)?.[1], xml);
  }

  /** The attributes for a list that is in no other. */
  restarted(list: Attributes): Attributes {
    const style = list["text:style-name"];
    const xml = this.#numberedStyles.get(style);
    if (!xml) return list;
    const continued =
      list["text:continue-list"] ?? (list["text:continue-numbering"] === "true" ? style : "");
    const known = this.#names.get(continued);
    const name = known ?? `${style}-${++this.#count}`;
    if (!known) this.#copies.push(xml.replace(STYLE_NAME, () => ` style:name="${name}"`));
    this.#names.set(style, name).set(list["xml:id"], name);
    return { ...list, "text:style-name": name };
  }

  takeCopies(): string {
    return this.#copies.splice(0).join("");
  }
}
