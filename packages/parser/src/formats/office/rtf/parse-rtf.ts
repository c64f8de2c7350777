import { type Limits, tooLarge } from "@attache/protocol/core";

export interface Word {
  word: string;
  value?: number;
}

export interface Group {
  /** Its first control word. */
  name: string;
  /** A reader that does not know its name passes over it. */
  isOptional?: boolean;
  /** A string is bytes, whose code page depends on the font. */
  items: (Group | Word | string)[];
}

/** A control word, a byte, a control symbol, a brace or text. Line ends mean nothing. */
const TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\(.)|[{}]|[^\\{}\r\n]+/gis;

/** The group that a file's first brace opens. Whatever follows its end is no part of the document. */
export function parseRtf(rtf: string, limits: Limits): { root: Group; isWhole: boolean } {
  const root: Group = { name: "", items: [] };
  /** Each open group, with how many bytes repeat a Unicode character there for older readers. */
  const open = [{ group: root, repeats: 1 }];
  const words = new Map<string, Word>();
  const token = new RegExp(TOKEN);
  token.lastIndex = rtf.indexOf("{") + 1;
  let skipped = 0;
  for (
    let found = token.exec(rtf), top = open[0];
    found && top;
    found = token.exec(rtf), top = open.at(-1)
  ) {
    const [text, name, digits, byte, symbol] = found;
    const { group } = top;
    const bytes = byte ? String.fromCharCode(Number.parseInt(byte, 16)) : (symbol ?? text);
    if (text === "{") {
      const inner = { name: "", items: [] };
      group.items.push(inner);
      if (open.push({ ...top, group: inner }) > limits.nestingDepth)
        throw tooLarge("The nesting of the file's content", "nestingDepth", limits);
    } else if (text === "}") {
      open.pop();
      // A brace too many, unlike padding, leaves paragraphs behind it.
      if (open.length === 0) return { root, isWhole: !rtf.includes("\\par", token.lastIndex) };
    } else if (symbol === "*") {
      if (group.items.length === 1 && /^ +$/.test(String(group.items[0]))) group.items.pop();
      group.isOptional ||= group.items.length === 0;
    } else if (name === "bin") {
      const end = token.lastIndex + Math.max(Number(digits ?? 0), 0);
      group.items.push({ name, isOptional: true, items: [rtf.slice(token.lastIndex, end)] });
      token.lastIndex = Math.min(end, rtf.length);
    } else if (name || (symbol && !"\\{}".includes(symbol))) {
      const word = words.get(text) ?? {
        word: name ?? bytes,
        value: digits ? Number(digits) : undefined,
      };
      words.set(text, word);
      if (group.items.push(word) === 1) group.name = word.word;
      if (name === "uc") top.repeats = word.value ?? 1;
    } else {
      const last = group.items.at(-1);
      const kept = bytes.slice(skipped);
      if (typeof last === "string") group.items[group.items.length - 1] = last + kept;
      else if (kept) group.items.push(kept);
      skipped = Math.max(skipped - bytes.length, 0);
      continue;
    }
    skipped = name === "u" ? Math.max(top.repeats, 0) : 0;
  }
  return { root, isWhole: false };
}

export function isGroup(item: Group["items"][number]): item is Group {
  return typeof item === "object" && "items" in item;
}

/** The outermost groups of a name within one. */
export function groupsIn(group: Group | undefined, name: string): Group[] {
  return (group?.items ?? [])
    .filter(isGroup)
    .flatMap((inner) => (inner.name === name ? inner : groupsIn(inner, name)));
}

/** The number after the first such control word in a group, at any depth. */
export function numberIn(group: Group | undefined, word: string): number | undefined {
  for (const item of group?.items ?? []) {
    if (typeof item === "string") continue;
    const value = isGroup(item)
      ? numberIn(item, word)
      : item.word === word
        ? item.value
        : undefined;
    if (value !== undefined) return value;
  }
  return undefined;
}
