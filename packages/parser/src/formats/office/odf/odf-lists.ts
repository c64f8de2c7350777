import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import { meaningfulBullet } from "../../../model/symbol-fonts.ts";
import { FORMAT_BY_FIRST, formatOrdinal } from "../../../ooxml/format-ordinal.ts";

const DEEPEST_LEVEL = 10;

/** The numbers of one list, or of a document's headings. */
export class OdfList {
  readonly #levels: XmlElement[];
  readonly #counts: number[];

  /** `continued` is an earlier list that this one counts on from. */
  constructor(style: XmlElement | undefined, continued?: OdfList) {
    this.#levels = style?.children ?? [];
    this.#counts = continued ? continued.#counts : [];
  }

  /** The marker of the next item at a depth, counted from 0. Undefined for a plain bullet. */
  next(depth: number, start: string | undefined): string | undefined {
    const level = this.#level(depth);
    if (!level || depth >= DEEPEST_LEVEL) return undefined;
    this.#counts[depth] =
      Number.parseInt(start ?? "", 10) || (this.#counts[depth] ?? this.#startOf(depth) - 1) + 1;
    this.#counts.length = depth + 1;
    const bullet = level.attribute("text:bullet-char");
    if (bullet)
      return meaningfulBullet(
        bullet,
        level.child("style:text-properties")?.attribute("fo:font-family"),
      );
    if (level.name.endsWith("image")) return undefined;
    const numberAt = (at: number): string => {
      const format = this.#level(at)?.attribute("style:num-format") ?? "";
      this.#counts[at] ??= this.#startOf(at);
      return formatOrdinal(this.#counts[at], FORMAT_BY_FIRST[format] ?? (format || "none"));
    };
    // LibreOffice keeps Word's pattern, which says more than a prefix and a suffix can.
    const pattern = level.attribute("loext:num-list-format");
    if (pattern) return pattern.replace(/%(\d)%/g, (_, at) => numberAt(Number(at) - 1)).trim();
    const length = Math.min(Number(level.attribute("text:display-levels")) || 1, depth + 1);
    const numbers = Array.from({ length }, (_, index) => numberAt(depth + 1 - length + index));
    const [prefix, suffix] = ["prefix", "suffix"].map(
      (end) => level.attribute(`style:num-${end}`) ?? "",
    );
    return `${prefix}${numbers.filter(Boolean).join(".")}${suffix}`.trim();
  }

  #level(depth: number): XmlElement | undefined {
    return this.#levels.find((level) => level.attribute("text:level") === String(depth + 1));
  }

  #startOf(depth: number): number {
    return Number.parseInt(this.#level(depth)?.attribute("text:start-value") ?? "1", 10) || 0;
  }
}
