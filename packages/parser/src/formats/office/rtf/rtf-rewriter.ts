import { type Limits, tooLarge } from "@attache/protocol/core";
import type { Run } from "../../../model/blocks.ts";
import { STAND_IN_END, type StandIns } from "../../../model/stand-ins.ts";
import { meaningfulBullet, symbolOf } from "../../../model/symbol-fonts.ts";
import type { Tally } from "../../../model/tally.ts";
import { drawField, fieldName } from "../../../ooxml/word-fields.ts";
import { type RtfFormat, RtfTables, withWord } from "./rtf-format.ts";
import { groupEnd, groupsOf, numberOf, pictureIn, toRtf, wordsOf } from "./rtf-groups.ts";

/** A group's opening with its first word, a control word, a byte, a control symbol, or text. */
const TOKEN =
  /\{(?=\s*(\\\*\s*)?\\([a-z]+)|)|\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\.|\}|[^\\{}]+/gis;
const CHARACTER = /^(?:u|tab|e[mn](?:dash|space)|bullet|[lr](?:dbl)?quote)$/;
/** Groups that hold no text of the document's own, or text that must stay as it is. */
const COPIED = /^(?:fonttbl|colortbl|stylesheet|info|listtable|sp|fldinst|mmath\w*)$/;
const DROPPED = /^(?:nonshppict|xe|tc)$/;
/** The optional groups that hold text or pictures. */
const ENTERED = /^(?:shpinst|shppict|annotation|nesttableprops)$/;
/** A form field's state where it has not been set. */
const UNSET = 25;

/** Puts stand-ins into RTF for the formats, fields and pictures that officeparser would lose. */
export class RtfRewriter {
  readonly #rtf: string;
  readonly #limits: Limits;
  readonly #standIns: StandIns;
  readonly #tally: Tally;
  readonly #tables: RtfTables;
  /** Whether a shape or a page colour may lie behind white text. */
  readonly #hasArt: boolean;
  readonly #output: string[] = [];
  readonly #outer: RtfFormat[] = [];
  #format: RtfFormat = {};
  #isInText = false;
  #isInStandIn = false;
  #isRowShaded = false;
  /** How many bytes still only repeat the last Unicode character. */
  #fallback = 0;

  constructor(rtf: string, limits: Limits, standIns: StandIns, tally: Tally) {
    this.#rtf = rtf;
    this.#limits = limits;
    this.#standIns = standIns;
    this.#tally = tally;
    this.#tables = new RtfTables(rtf);
    this.#hasArt = /\\(?:shpinst|dpfillbg\w+)\b/.test(rtf);
  }

  rewrite(): string {
    const token = new RegExp(TOKEN);
    for (let found = token.exec(this.#rtf); found; found = token.exec(this.#rtf)) {
      const [text, optional, destination = "", word, digits, byte] = found;
      if (text === "{") token.lastIndex = this.#open(found.index, destination, Boolean(optional));
      else if (text === "}") {
        this.#add(text);
        this.#format = this.#outer.pop() ?? {};
        if (this.#outer.length === 0) return this.#output.join("");
      } else if (word && !CHARACTER.test(word)) this.#addWord(text, word, digits);
      else if (/^(?:[\r\n]+|\\[*\r\n])$/.test(text)) {
        if (text.startsWith("\\")) this.#add(text);
        else this.#output.push(text);
      } else this.#addText(text, word, byte);
    }
    this.#add("");
    // A whole file closes the group that its first brace opens.
    this.#tally.warn("content_not_read");
    return this.#output.join("");
  }

  /** Adds anything but text. */
  #add(rtf: string): void {
    if (this.#isInStandIn) this.#output.push(toRtf(STAND_IN_END));
    this.#isInText = this.#isInStandIn = false;
    this.#fallback = 0;
    this.#output.push(rtf);
  }

  #addWord(text: string, word: string, digits: string | undefined): void {
    const value = digits === undefined ? undefined : Number(digits);
    if (word === "deleted" || word === "revised") this.#tally.warn("tracked_changes");
    if (word === "trowd") this.#isRowShaded = false;
    if (word === "clcbpat" || word === "clcbpatraw")
      this.#isRowShaded ||= this.#tables.paints(value);
    this.#format = withWord(this.#format, word, value);
    this.#add(text);
  }

  #addText(text: string, word: string | undefined, byte: string | undefined): void {
    if (!this.#isInText) this.#startText();
    // A symbol font's bytes are in no code page.
    const isSymbol = byte && this.#fallback <= 0 && this.#tables.symbolFont(this.#format.f);
    this.#output.push(isSymbol ? toRtf(String.fromCharCode(Number(`0xf0${byte}`))) : text);
    if (word === "u") this.#fallback = this.#format.uc ?? 1;
    else this.#fallback -= byte ? 1 : text.length;
  }

  #startText(): void {
    this.#isInText = true;
    const style = this.#tables.styleOf(this.#format);
    const isWhite =
      this.#tables.isWhiteOnWhite(this.#format) && !(this.#format.intbl && this.#isRowShaded);
    if (!style && !isWhite) return;
    const isDropped = isWhite && !this.#hasArt;
    const make = (text: string): Run[] => {
      if (!/\S/.test(text)) return [{ text, hidden: Boolean(style?.hidden) }];
      if (isWhite && !isDropped) this.#tally.warn("hidden_text_kept");
      return [{ ...style, text, hidden: style?.hidden || isDropped }];
    };
    this.#isInStandIn = true;
    this.#output.push(toRtf(this.#standIns.open(make)));
  }

  /** Returns where to go on. */
  #open(start: number, name: string, isOptional: boolean): number {
    const isWhole =
      (isOptional && !ENTERED.test(name)) ||
      COPIED.test(name) ||
      /^(?:(?:shp|nonshp)?pict|shp|xe|tc|field|object|listtext|pntext|footnote)$/.test(name);
    const end = isWhole ? groupEnd(this.#rtf, start) : start;
    const replacement = isWhole ? this.#replace(name, this.#rtf.slice(start, end)) : undefined;
    this.#add(replacement ?? "{");
    if (replacement !== undefined) return end;
    if (this.#outer.push(this.#format) > this.#limits.nestingDepth)
      throw tooLarge("The nesting of the file's content", "nestingDepth", this.#limits);
    if (/^(?:header|footer)[lrf]?$/.test(name)) this.#format = { ...this.#format, margin: 1 };
    return start + 1;
  }

  /** What stands for a whole group; undefined if it is to be read word by word. */
  #replace(name: string, group: string): string | undefined {
    if (DROPPED.test(name)) return "";
    switch (name) {
      case "footnote":
        return this.#format.v ? this.#for([{ text: "…" }]) : undefined;
      case "field":
        return this.#field(group);
      case "object":
        this.#tally.warn("embedded_object_not_read");
        return /\\pict\b/.test(group) ? "" : undefined;
      case "listtext":
      case "pntext":
        return group + this.#bullet(group);
      case "shp":
      case "shppict":
      case "pict": {
        if (name === "shp" && (/\\shptxt\b/.test(group) || !/\\sn pib\}/.test(group)))
          return undefined;
        const picture = !this.#format.margin && pictureIn(group);
        return picture ? this.#for([picture]) : "";
      }
      default:
        return group;
    }
  }

  #for(runs: Run[]): string {
    return toRtf(
      this.#standIns.for(runs.map((run) => ({ ...run, hidden: Boolean(this.#format.v) }))),
    );
  }

  /** A check box that serves as a bullet. */
  #bullet(group: string): string {
    const font = this.#tables.symbolFont(Number(/.*\\f(\d+)/s.exec(group)?.[1]));
    const code = numberOf(group, "u") ?? Number(`0x${/\\'(..)/.exec(group)?.[1]}`);
    const bullet = meaningfulBullet(symbolOf(code & 0xffff, font ?? ""));
    return bullet && !/\w/.test(bullet) ? this.#for([{ text: `${bullet} ` }]) : "";
  }

  /** What Word draws for the fields that store no result. */
  #field(group: string): string | undefined {
    const [code = ""] = groupsOf(group, "fldinst");
    const name = /^[A-Z]*/.exec(fieldName(wordsOf(code)))?.[0];
    const result = numberOf(group, "ffres") ?? UNSET;
    const state = result === UNSET ? (numberOf(group, "ffdefres") ?? 0) : result;
    if (name === "FORMCHECKBOX" && !group.includes("\\formfield")) {
      // LibreOffice saves some boxes without their state.
      this.#tally.warn("content_not_read");
      return this.#for([{ text: "[?] " }]);
    }
    if (name === "FORMCHECKBOX") return this.#for(drawField(name, { checked: state === 1 }));
    if (wordsOf(groupsOf(group, "fldrslt").join("")) !== "") return undefined;
    if (name === "FORMDROPDOWN")
      return this.#format.v ? undefined : `{${groupsOf(group, "ffl")[state] ?? ""}}`;
    if (!/^(?:EQ|SYMBOL|MACROBUTTON|GOTOBUTTON)$/.test(name ?? "") || this.#format.v)
      return undefined;
    const draw = (text: string): Run[] =>
      drawField(text).map((run) => ({ ...run, font: undefined }));
    return `${toRtf(this.#standIns.open(draw))}{${code}}${toRtf(STAND_IN_END)}`;
  }
}
