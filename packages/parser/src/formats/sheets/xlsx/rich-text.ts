import type { XmlAttributes } from "../../../containers/xml/walk-xml.ts";
import { superscript } from "../../../model/markdown/index.ts";

/** Gathers a string's runs: the same markup serves shared strings, inline ones and notes. */
export class RichText {
  #text = "";
  #run = "";
  #isInText = false;
  #isRaised = false;

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    if (name === "x:t") this.#isInText = true;
    else if (name === "x:vertAlign") this.#isRaised = attributes.get("val") === "superscript";
    // A phonetic guide repeats the text in another script.
    else if (name === "x:rPh") return "skip";
    return undefined;
  }

  text(text: string): void {
    if (this.#isInText) this.#run += text;
  }

  close(name: string): void {
    if (name !== "x:t") return;
    // Unmarked, 10 to the power of 3 would read as 103.
    const joinsNumber =
      this.#isRaised && /^[-\d]/.test(this.#run) && /\d/.test(this.#text.slice(-1));
    this.#text += joinsNumber ? superscript(this.#run) : this.#run;
    this.#run = "";
    this.#isInText = false;
    this.#isRaised = false;
  }

  /** The string so far; the next one starts empty. */
  take(): string {
    const text = decodeEscapes(this.#text);
    this.#text = "";
    return text;
  }
}

/** `_x000D_` stands for a character that XML cannot hold, and `_x005F_` for a literal `_`. */
export function decodeEscapes(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
