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

/** Loading a language takes a moment and some tens of megabytes, and few files have more. */
const ENGINES_KEPT = 3;

/** Tesseract's WebAssembly, whose memory the engines share. */
interface Machine {
  module: TesseractModule;
  /** Tesseract goes on without a language that it cannot load, and only prints that. */
  complaints: string[];
  /** By their data files, the last used last. */
  engines: Map<string, Engine>;
  /** After a trap, its memory is in no known state. */
  isBroken: boolean;
}

let machine: Machine | undefined;

export const hasCrashed = (): boolean => machine?.isBroken === true;

/** Tesseract with its languages loaded. It runs on the calling thread, so use it in a child. */
export class Engine {
  readonly languages: string[];
  readonly #machine: Machine;
  readonly #api: TessBaseAPI;

  constructor(machine: Machine, files: Map<string, string>) {
    const { module, complaints } = machine;
    this.languages = [...files.keys()];
    this.#machine = machine;
    this.#api = new module.TessBaseAPI();
    for (const [language, file] of files) {
      const data = readFileSync(file);
      module.FS.writeFile(
        `${language}.traineddata`,
        file.endsWith(".gz") ? gunzipSync(data) : data,
      );
    }
    const status = this.#api.Init(null, this.languages.join("+"), LSTM_ONLY);
    if (status !== 0 || complaints.length > 0) throw new Error(complaints.join("\n"));
    for (const language of this.languages) module.FS.unlink(`${language}.traineddata`);
  }

  /** The paragraphs of an upright image, in reading order. */
  recognize(image: GrayImage, mode: keyof typeof MODES): Paragraph[] {
    const { FS } = this.#machine.module;
    this.#machine.isBroken = true;
    const header = Buffer.from(`P5\n${image.width} ${image.height}\n255\n`);
    FS.writeFile("/input", Buffer.concat([header, image.pixels]));
    this.#api.SetVariable("tessedit_pageseg_mode", MODES[mode]);
    this.#api.SetVariable("tessedit_do_invert", mode === "label" || mode === "raw" ? "0" : "1");
    this.#api.SetImageFile(UPRIGHT, 0);
    this.#api.Recognize(null);
    const paragraphs = paragraphsOfTsv(this.#api.GetTSVText(0));
    this.#api.Clear();
    FS.unlink("/input");
    this.#machine.isBroken = false;
    return paragraphs;
  }

  close(): void {
    this.#api.End();
  }
}

async function startMachine(): Promise<Machine> {
  const complaints: string[] = [];
  const printErr = (line: string): void => {
    if (line.startsWith("Failed loading language")) complaints.push(line);
  };
  const ignore = (): void => undefined;
  const module = await loadTesseract({ print: ignore, printErr, TesseractProgress: ignore });
  return { module, complaints, engines: new Map(), isBroken: false };
}

/** The engine for some languages. It serves until `ENGINES_KEPT` others have been asked for. */
export async function loadEngine(languages: OcrLanguages): Promise<Engine> {
  const files = languageFiles(languages);
  const key = [...files.values()].join("\n");
  if (!machine || machine.isBroken) machine = await startMachine();
  const { engines } = machine;
  const engine = engines.get(key) ?? startEngine(machine, files);
  engines.delete(key);
  engines.set(key, engine);
  for (const [oldKey, old] of [...engines].slice(0, -ENGINES_KEPT)) {
    old.close();
    engines.delete(oldKey);
  }
  return engine;
}

function startEngine(machine: Machine, files: Map<string, string>): Engine {
  try {
    return new Engine(machine, files);
  } catch (cause) {
    machine.isBroken = true;
    throw new AttacheError(
      "invalid_request",
      `OCR cannot load its data for ${[...files.keys()].join(", ")}. Put whole files from Tesseract's tessdata_fast or tessdata in the OCR data folder.`,
      { cause },
    );
  }
}
