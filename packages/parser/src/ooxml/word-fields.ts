import type { Run } from "../model/blocks.ts";
import { symbolOf } from "../model/symbol-fonts.ts";

// Word's field codes, which are the same in DOCX, DOC and RTF.

/** The state of a check box or a drop-down. */
export interface FormState {
  checked?: boolean;
  choice?: string;
}

export function fieldName(code: string): string {
  return /[^\s"\\]+/.exec(code)?.[0].toUpperCase() ?? "";
}

/** What Word draws for a field that stores no result. */
export function drawField(code: string, form: FormState = {}): Run[] {
  const [, ...rest] = wordsOf(code);
  switch (fieldName(code)) {
    case "FORMCHECKBOX":
      return [{ kind: "checkbox", checked: form.checked ?? false }];
    case "FORMDROPDOWN":
      return [{ text: form.choice ?? "" }];
    case "SYMBOL":
      return [{ text: symbolOf(Number(rest[0]), argumentOf(rest, "\\f") ?? "") }];
    case "MACROBUTTON":
    case "GOTOBUTTON":
      return [{ text: rest.slice(1).join(" ") }];
    case "EQ":
      return equationField(code.trim().slice("EQ".length));
    default:
      return [];
  }
}

/** The target of a HYPERLINK field, unless it is a place in the same document. */
export function addressOf(code: string): string | undefined {
  if (!/^\s*HYPERLINK\b/i.test(code)) return undefined;
  const words = wordsOf(code).slice(1);
  const address = words.find(
    (word, index) => !/^\\[a-z*]$/i.test(word) && !/^\\[lot*]$/.test(words[index - 1] ?? ""),
  );
  const anchor = argumentOf(words, "\\l");
  if (!address || address.startsWith("#")) return undefined;
  return address.replaceAll("\\\\", "\\") + (anchor ? `#${anchor}` : "");
}

function wordsOf(code: string): string[] {
  return [...code.matchAll(/"([^"]*)"?|[^\s"]+/g)].map(([word, quoted]) => quoted ?? word);
}

function argumentOf(words: string[], option: string): string | undefined {
  const index = words.indexOf(option);
  return index < 0 ? undefined : words[index + 1];
}

/** Old files keep phonetic guides and fractions in EQ fields. Other layouts stay in their notation. */
function equationField(code: string): Run[] {
  const [, ruby, base] =
    /\\o ?(?:\\a[dlcr] ?)?\(\\s ?\\(?:up|do) ?\d+\(([^()]*)\)[,;]([^()]*)\)/.exec(code) ?? [];
  if (base) return [{ text: base, ruby }];
  const [, direction, moved] = /^\s*\\s ?\\(up|do) ?\d+\(([^()]*)\)\s*$/.exec(code) ?? [];
  if (moved) return [{ text: moved, raised: direction === "up", lowered: direction === "do" }];
  return [{ text: code.replace(/\\f\((\w+)[,;](\w+)\)/gi, "$1/$2").trim() }];
}
