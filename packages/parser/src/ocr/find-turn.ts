import { rotate } from "../formats/image/decode-image.ts";
import { crop, type GrayImage, widen } from "../formats/image/gray-image.ts";
import type { Letter } from "../formats/image/survey-page.ts";
import type { Sample } from "./choose-language.ts";
import type { Engine } from "./engine.ts";
import type { PreparedPage } from "./prepare-page.ts";
import { charactersIn } from "./recognized.ts";

/** A sample's reach from its centre along and across the lines, in letters. */
const REACH = { along: 18, across: 3 };
const SAMPLES = 3;
const CENTRES_TRIED = 60;
const MARGIN = 10;
const SURE_WORD = 0.85;
/** Text that is the wrong way up gives a few sure characters at most, by chance. */
const CONVINCING = 20;
const CLEAR_LEAD = 8;

export interface Turn {
  degrees: number;
  /** How many more sure characters it gave than the opposite turn. */
  lead: number;
  /** The first piece that was read that way. */
  sample?: Sample;
}

/**
 * The clockwise turn that makes a page upright. Small samples are read each way, the likeliest
 * first, so an upright page pays for a few lines more.
 */
export async function findTurn(engine: Engine, page: PreparedPage): Promise<Turn> {
  const { sideways } = page.survey;
  const expected = await readBothWays(engine, page, sideways);
  if (expected.lead >= CLEAR_LEAD) return expected;
  const other = await readBothWays(engine, page, !sideways);
  return other.lead > expected.lead + CLEAR_LEAD / 2 ? other : expected;
}

/** The better of two opposite turns. */
async function readBothWays(engine: Engine, page: PreparedPage, sideways: boolean): Promise<Turn> {
  const turn = sideways ? 90 : 0;
  const samples = new Map<number, Sample>();
  const sureCharacters = async (piece: GrayImage, degrees: number): Promise<number> => {
    const image = await rotate(piece, degrees);
    const words = engine.recognize(image, "block").flat(2);
    if (!samples.has(degrees)) samples.set(degrees, { image, words });
    return charactersIn(
      words.filter((word) => word.confidence >= SURE_WORD && word.text.length > 2),
    );
  };
  let lead = 0;
  for (const sample of samplesOf(page, sideways)) {
    lead += await sureCharacters(sample, turn);
    if (lead < CONVINCING) lead -= await sureCharacters(sample, turn + 180);
    if (Math.abs(lead) >= CLEAR_LEAD) break;
  }
  const degrees = lead < 0 ? turn + 180 : turn;
  return { degrees, lead: Math.abs(lead), sample: samples.get(degrees) };
}

/** Places where letters of the page's usual size stand closest, apart from each other. */
function* samplesOf({ image, survey }: PreparedPage, sideways: boolean): Generator<GrayImage> {
  const { letterSize } = survey;
  const reachX = letterSize * (sideways ? REACH.across : REACH.along);
  const reachY = letterSize * (sideways ? REACH.along : REACH.across);
  const isNear = (one: Letter, other: Letter): boolean =>
    Math.abs(one.x - other.x) <= reachX && Math.abs(one.y - other.y) <= reachY;
  let letters = survey.letters.filter(({ size }) => size >= 0.7 * letterSize);
  for (let count = 0; count < SAMPLES && letters.length > 0; count++) {
    const step = Math.ceil(letters.length / CENTRES_TRIED);
    const { centre } = letters
      .filter((_, index) => index % step === 0)
      .map((centre) => ({ centre, near: letters.filter((other) => isNear(centre, other)).length }))
      .reduce((best, other) => (other.near > best.near ? other : best));
    const { x, y } = centre;
    const area = { left: x - reachX, top: y - reachY, right: x + reachX, bottom: y + reachY };
    yield crop(image, widen(area, letterSize / 2, image), MARGIN);
    letters = letters.filter((letter) => !isNear(centre, letter));
  }
}
