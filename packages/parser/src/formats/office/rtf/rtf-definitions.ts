import iconv from "iconv-lite";
import type { TextRun } from "../../../model/blocks.ts";
import { isSymbolFont } from "../../../model/symbol-fonts.ts";
import { blendsIn, isTooSmallToSee, WHITE } from "../../../model/visibility.ts";
import { formatOrdinal, NUMBER_FORMATS } from "../../../ooxml/format-ordinal.ts";
import { type Group, groupsIn, isGroup, numberIn, type Word } from "./parse-rtf.ts";

/** The control words that bear on what a text means, with their values at a place in the file. */
export interface Format {
  character: Record<string, number | undefined>;
  paragraph: Record<string, number | undefined>;
  link?: string;
  /** In a header or footer, whose pictures are the page's art. */
  isMargin?: boolean;
}

const CHARACTER_WORDS = /^(?:v|strike|striked|deleted|f|fs|cf|cb|chcbpat|highlight)$/;
const PARAGRAPH_WORDS = /^(?:s|outlinelevel|ls|ilvl|intbl|itap|cbpat)$/;
const SCRIPTS = new Map(Object.entries({ super: 1, sub: -1, nosupersub: 0 }));
/** In half points. */
const DEFAULT_RISE = 6;
const CHARACTERS = new Map(
  Object.entries({
    ...{ tab: "\t", line: "\n", page: "\n", column: "\n", "~": "\xa0", _: "-", bullet: "•" },
    ...{ emdash: "—", endash: "–", emspace: " ", enspace: " ", qmspace: " ", pmartabqr: "\t" },
    ...{ lquote: "‘", rquote: "’", ldblquote: "“", rdblquote: "”", zwj: "\u200d", zwnj: "\u200c" },
  }),
);
/** By a font's `\fcharset`. */
const CODE_PAGES: Record<number, number | undefined> = {
  ...{
    0: 1252,
    77: 10000,
    128: 932,
    129: 949,
    134: 936,
    136: 950,
    161: 1253,
    162: 1254,
    163: 1258,
  },
  ...{ 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850 },
};
const CODE_PAGE_BY_WORD: Record<string, number | undefined> = { mac: 10000, pc: 437, pca: 850 };
const UTF_8 = 65001;
const BODY_LEVEL = 9;

/** Changes a format by one word. Each group has its own copy. */
export function applyWord(format: Format, { word, value }: Word): void {
  if (word === "plain") format.character = {};
  else if (word === "pard") format.paragraph = {};
  else if (CHARACTER_WORDS.test(word)) format.character[word] = value ?? 1;
  else if (PARAGRAPH_WORDS.test(word)) format.paragraph[word] = value ?? 1;
  else if (SCRIPTS.has(word)) format.character.script = value === 0 ? 0 : SCRIPTS.get(word);
  else if (word === "up" || word === "dn")
    format.character.rise = (value ?? DEFAULT_RISE) / (word === "up" ? 2 : -2);
}

export function copyOf(format: Format): Format {
  return { ...format, character: { ...format.character }, paragraph: { ...format.paragraph } };
}

/** A file's fonts, colours, styles and lists. */
export class RtfDefinitions {
  readonly #codePage: number;
  readonly #usualFont: number | undefined;
  readonly #fonts = new Map<number | undefined, { name: string; codePage?: number }>();
  readonly #colors: (string | undefined)[] = [];
  readonly #outlineLevels = new Map<number | undefined, number | undefined>();
  readonly #lists = new Map<number | undefined, { levels: Group[]; counts: number[] }>();

  constructor(root: Group) {
    const words = root.items
      .slice(0, 20)
      .flatMap((item) => (typeof item === "string" || isGroup(item) ? [] : item));
    const named = words.map(({ word }) => CODE_PAGE_BY_WORD[word]).find(Number.isInteger);
    this.#codePage = words.find(({ word }) => word === "ansicpg")?.value || (named ?? 1252);
    this.#usualFont = words.find(({ word }) => word === "deff")?.value;
    const table = (name: string) => root.items.filter(isGroup).find((group) => group.name === name);
    this.#readFonts(table("fonttbl"));
    let channels: number[] = [];
    for (const item of table("colortbl")?.items ?? []) {
      if (typeof item !== "string") {
        if (!isGroup(item) && /^(?:red|green|blue)$/.test(item.word))
          channels.push(item.value ?? 0);
        continue;
      }
      for (const _end of item.matchAll(/;/g)) {
        this.#colors.push(Buffer.from(channels).toString("hex") || undefined);
        channels = [];
      }
    }
    for (const style of table("stylesheet")?.items.filter(isGroup) ?? []) {
      const [, level, title] = /^(?:heading (\d)|(title));/i.exec(this.textOf(style).trim()) ?? [];
      const named = title ? 0 : level ? Number(level) - 1 : undefined;
      this.#outlineLevels.set(numberIn(style, "s"), named ?? numberIn(style, "outlinelevel"));
    }
    const lists = new Map(
      groupsIn(table("listtable"), "list").map((list) => [numberIn(list, "listid"), list]),
    );
    for (const use of groupsIn(table("listoverridetable"), "listoverride")) {
      const levels = groupsIn(lists.get(numberIn(use, "listid")), "listlevel");
      this.#lists.set(numberIn(use, "ls"), { levels, counts: [] });
    }
  }

  /** The characters that bytes or a control word stand for; undefined for any other word. */
  characters(item: Word | string, { character }: Format): string | undefined {
    if (typeof item !== "string")
      return item.word === "u"
        ? String.fromCharCode(item.value ?? 0xfffd)
        : CHARACTERS.get(item.word);
    const { name, codePage } = this.#fonts.get(character.f ?? this.#usualFont) ?? {};
    if (!/[^ -~]/.test(item) || isSymbolFont(name)) return item;
    const encoding = this.#codePage === UTF_8 ? "utf-8" : `cp${codePage ?? this.#codePage}`;
    return iconv.decode(
      Buffer.from(item, "latin1"),
      iconv.encodingExists(encoding) ? encoding : "cp1252",
    );
  }

  /** The text of a group that has no structure, such as a name or a field's code. */
  textOf(group: Group | undefined, outer: Format = { character: {}, paragraph: {} }): string {
    const format = copyOf(outer);
    const texts = (group?.items ?? []).map((item) => {
      if (isGroup(item)) return item.isOptional ? "" : this.textOf(item, format);
      if (typeof item !== "string") applyWord(format, item);
      return this.characters(item, format) ?? "";
    });
    return texts.join("");
  }

  styleOf({ character, link }: Format): Omit<TextRun, "text"> {
    const { v, strike, striked, script = 0, rise, f = this.#usualFont, fs = 0 } = character;
    const hidden = Boolean(v) || isTooSmallToSee(fs / 2);
    const [struck, font] = [Boolean(strike || striked), this.#fonts.get(f)?.name];
    return { hidden, struck, raised: script > 0, lowered: script < 0, rise, link, font };
  }

  /** Whether a shading of this colour is anything but white. */
  paints(number: number | undefined): boolean {
    const color = number ? this.#colors[number] : undefined;
    return color !== undefined && !blendsIn(color, WHITE);
  }

  isWhiteOnWhite({
    character: { cf, cb, chcbpat, highlight },
    paragraph: { cbpat },
  }: Format): boolean {
    if (!blendsIn(this.#colors[cf ?? -1], WHITE)) return false;
    return ![cb, chcbpat, highlight, cbpat].some((each) => this.paints(each));
  }

  /** From 1; undefined for a paragraph that is no heading. */
  headingLevel({ paragraph: { outlinelevel, s } }: Format): number | undefined {
    const level = outlinelevel ?? (s ? this.#outlineLevels.get(s) : undefined) ?? BODY_LEVEL;
    return level < BODY_LEVEL ? level + 1 : undefined;
  }

  /** For the few programs that store no number before an item. Undefined for a bullet. */
  nextNumber({ paragraph: { ls, ilvl = 0 } }: Format): string | undefined {
    const { levels = [], counts = [] } = this.#lists.get(ls) ?? {};
    const kind = NUMBER_FORMATS[numberIn(levels[ilvl], "levelnfc") ?? -1];
    if (!kind || kind === "bullet" || kind === "none") return undefined;
    const count = (counts[ilvl] ?? (numberIn(levels[ilvl], "levelstartat") ?? 1) - 1) + 1;
    counts[ilvl] = count;
    counts.length = ilvl + 1;
    return `${formatOrdinal(count, kind)}.`;
  }

  /** Each font may be a group of its own, or not. */
  #readFonts(table: Group | undefined): void {
    let font: { name: string; codePage?: number } = { name: "" };
    for (const item of (table?.items ?? []).flatMap((each) =>
      isGroup(each) && !each.isOptional ? each.items : [each],
    )) {
      if (typeof item === "string") font.name ||= item.replace(/;.*/, "").trim();
      else if (isGroup(item)) continue;
      else if (item.word === "f") {
        font = { name: "" };
        this.#fonts.set(item.value, font);
      } else if (item.word === "fcharset") font.codePage = CODE_PAGES[item.value ?? 0];
      else if (item.word === "cpg") font.codePage = item.value;
    }
  }
}
