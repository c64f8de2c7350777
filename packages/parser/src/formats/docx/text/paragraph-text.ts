import type { Block, Run } from "../../../model/blocks.ts";
import { isShown } from "../../../model/inlines.ts";
import { plainText } from "../../../model/plain-text.ts";
import { inFont } from "../../../model/symbol-fonts.ts";
import type { PartContext } from "../context.ts";
import type { RunFormat } from "../styles/run-format.ts";
import type { Fields } from "./fields.ts";

/** Word shows a line feed within a text as a space, and a soft hyphen only at a line's end. */
export function printable(text: string): string {
  return text.replace(/\r\n?|[\n\u00ad]/g, (character) => (character === "\u00ad" ? "" : " "));
}

/** Collects a paragraph's runs, and gives each the style of its place. */
export class ParagraphText {
  /** Text boxes, charts and the like, which follow the paragraph. */
  readonly floating: Block[] = [];
  /** Comment marks wait for the paragraph's end, so that they never split a sentence. */
  readonly commentIds: string[] = [];
  /** The address of the `w:hyperlink` that is being read. */
  link: string | undefined;
  readonly #runs: Run[] = [];
  readonly #context: PartContext;
  readonly #fields: Fields;

  constructor(context: PartContext, fields: Fields) {
    this.#context = context;
    this.#fields = fields;
  }

  get isEmpty(): boolean {
    return this.#runs.every(({ hidden }) => hidden);
  }

  /** Takes the run over. */
  add(run: Run, format: RunFormat): void {
    const { commentRanges, whiteText, pageBreaks, tally, isOnFill } = this.#context;
    if (!run.kind && (run.text === "" || this.#fields.absorb(run.text))) return;
    const isPicture = run.kind === "picture";
    const isWhite = format.isWhite && !format.isSetOff && !isOnFill && !isPicture;
    run.hidden ||= format.hidden || (format.isTiny && !run.kind && /\S/.test(run.text));
    run.struck ||= format.struck || format.doubleStruck;
    const link = run.link ?? this.link ?? this.#fields.url;
    // A link of nothing but a space is not seen.
    if (link && (isShown(run) || this.#runs.at(-1)?.link === link)) run.link = link;
    if (!run.kind) {
      run.raised ||= format.alignment === "superscript";
      run.lowered ||= format.alignment === "subscript";
      run.rise = format.rise;
      run.font ??= format.font;
      tally.spend(run.text.length);
      if (commentRanges.isOpen && !run.hidden && !isWhite)
        commentRanges.add(inFont(run.text, run.font));
    }
    // A white space still parts two words.
    if (isWhite && isShown(run)) whiteText.add(run, this.#context.isInTextBox ?? false);
    if (isShown(run)) pageBreaks?.text();
    if (this.#runs.length > 0 || run.kind || /\S/.test(run.text)) this.#runs.push(run);
  }

  /** Adds finished runs that must not run into the words around them. */
  addApart(runs: Run[]): void {
    const last = this.#runs.at(-1);
    if (last && (last.kind || /\S$/.test(last.text))) this.#runs.push({ text: " " });
    for (const run of runs) this.#runs.push(run);
    this.#runs.push({ text: " " });
  }

  /** Sets a pronunciation above the last run. */
  annotate(ruby: string): void {
    const last = this.#runs.at(-1);
    if (last && !last.kind && ruby.trim()) last.ruby = ruby;
  }

  finish(): Run[] {
    this.#fields.endParagraph();
    const { commentRanges, notes } = this.#context;
    const runs = this.#runs;
    commentRanges.add(" ");
    for (const id of this.commentIds) {
      while (runs.length > 0 && !runs.at(-1)?.hidden && !isShown(runs.at(-1) as Run)) runs.pop();
      commentRanges.forgetIfRepeats(id, plainText(runs).trim());
      runs.push({ kind: "note", label: notes.comment.labelOf(id) });
    }
    return runs;
  }
}
