import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { AttacheError } from "@attache/protocol/core";
// One fixed build: the one with relaxed SIMD may round differently from machine to machine.
import loadTesseract, {
  type TessBaseAPI,
  type TesseractModule,
} from "tesseract.js-core/tesseract-core-simd-lstm.js";
import type { GrayImage } from "../formats/image/gray-image.ts";
import { languageFiles, type OcrLanguages } from "./languages.ts";
import { type Paragraph, paragraphsOfTsv } from "./recognized.ts";

const LSTM_ONLY = 1;
const UPRIGHT = 1;
/** Tesseract's page segmentation modes. */
const MODES = { page: "3", block: "6", line: "7", label: "7", raw: "13" } as const;

/** Tesseract with its languages loaded. It runs on the calling thread, so use it in a child. */
export class Engine {
  /** After a trap, WebAssembly's memory is in no known state. */
  broken = false;
  readonly #module: TesseractModule;
  readonly #api: TessBaseAPI;

  constructor(module: TesseractModule, files: Map<string, string>) {
    this.#module = module;
    this.#api = new module.TessBaseAPI();
    for (const [language, file] of files) {
      const data = readFileSync(file);
      module.FS.writeFile(
        `${language}.traineddata`,
        file.endsWith(".gz") ? gunzipSync(data) : data,
      );
    }
    const status = this.#api.Init(null, [...files.keys()].join("+"), LSTM_ONLY);
    if (status !== 0) throw new Error("Tesseract did not start.");
  }

  /** The paragraphs of an upright image, in reading order. */
  recognize(image: GrayImage, mode: keyof typeof MODES): Paragraph[] {
    this.broken = true;
    const header = Buffer.from(`P5\n${image.width} ${image.height}\n255\n`);
    this.#module.FS.writeFile("/input", Buffer.concat([header, image.pixels]));
    this.#api.SetVariable("tessedit_pageseg_mode", MODES[mode]);
    this.#api.SetVariable("tessedit_do_invert", mode === "label" || mode === "raw" ? "0" : "1");
    this.#api.SetImageFile(UPRIGHT, 0);
    this.#api.Recognize(null);
    const paragraphs = paragraphsOfTsv(this.#api.GetTSVText(0));
    this.#api.Clear();
    this.#module.FS.unlink("/input");
    this.broken = false;
    return paragraphs;
  }
}

let loaded: { key: string; engine: Engine } | undefined;

/** The engine for some languages. The last one is kept, since loading takes half a second. */
export async function loadEngine(languages: OcrLanguages): Promise<Engine> {
  const files = languageFiles(languages);
  const key = [...files.values()].join("\n");
  if (loaded?.key !== key || loaded.engine.broken) loaded = { key, engine: await start(files) };
  return loaded.engine;
}

async function start(files: Map<string, string>): Promise<Engine> {
  // Tesseract goes on without a language that it cannot load, and only prints that.
  const complaints: string[] = [];
  const printErr = (line: string): void => {
    if (line.startsWith("Failed loading language")) complaints.push(line);
  };
  const ignore = (): void => undefined;
  const module = await loadTesseract({ print: ignore, printErr, TesseractProgress: ignore });
  try {
    const engine = new Engine(module, files);
    if (complaints.length > 0) throw new Error(complaints.join("\n"));
    return engine;
  } catch (cause) {
    throw new AttacheError(
      "invalid_request",
      `OCR cannot load its data for ${[...files.keys()].join(", ")}. Put whole files from Tesseract's tessdata_fast or tessdata in the OCR data folder.`,
      { cause },
    );
  }
}
