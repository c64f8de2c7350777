import { z } from "zod";

export const TARGETS = [
  "openai",
  "openai-responses",
  "openai-compatible",
  "anthropic",
  "gemini",
  "bedrock",
  "mistral",
  "cohere",
  "ollama",
  "aisuite",
] as const;

export const targetSchema = z.enum(TARGETS).describe("The provider whose wire format to produce.");
export type Target = z.infer<typeof targetSchema>;

export const optionsSchema = z
  .strictObject({
    on_error: z
      .enum(["fail", "notice"])
      .describe("`notice` puts a short note in place of an unreadable file. Default `fail`."),
    max_input_tokens: z.int().positive().describe("Budget for the whole request."),
    max_file_tokens: z.int().positive().describe("Budget for each file."),
    ocr: z
      .enum(["auto", "off", "force"])
      .describe("Which pages OCR reads. Default `auto`: those with no usable text layer."),
    ocr_languages: z
      .string()
      .regex(/^\w{2,30}(?:[,+] ?\w{2,30}){0,7}$/, "must be up to 8 codes, such as deu or deu,eng")
      .describe(
        "The languages that OCR reads, such as `deu,eng`. Default: it chooses for each page.",
      ),
    overflow: z
      .enum(["cut", "relevant", "split"])
      .describe(
        "Past a budget, `cut` keeps the start, `relevant` the passages that match the question, and `split` everything, in several requests. Default `cut`.",
      ),
    query: z.string().describe("What `relevant` ranks by. Default: the last user message's text."),
    context_window: z
      .union([z.int().positive(), z.literal("auto")])
      .describe("The model's window, to fit the request to. `auto` looks it up."),
    chunk_tokens: z
      .int()
      .positive()
      .describe("On `/v1/parse`: adds `chunks`, each within this size and with its location."),
    pictures: z
      .enum(["note", "ocr", "attach"])
      .describe(
        "`note` marks each picture's place, `ocr` puts its text there, and `attach` the image. Default `note`.",
      ),
    cache: z.boolean().describe("`false` keeps nothing past the request. Default `true`."),
    inline_images: z
      .boolean()
      .describe("Download https images even where the target could. Default `false`."),
  })
  .partial();

/** Options as a caller gives them. */
export type Options = z.infer<typeof optionsSchema>;

/** Options with the defaults filled in. */
export type ResolvedOptions = Options &
  Required<Pick<Options, "on_error" | "ocr" | "cache" | "inline_images">>;

export const DEFAULT_OPTIONS: ResolvedOptions = {
  on_error: "fail",
  ocr: "auto",
  cache: true,
  inline_images: false,
};
