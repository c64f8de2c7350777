import { entryOf, once } from "../../maps.ts";
import { fold } from "../text/fold-text.ts";

const LOCALES = ["en", "de", "fr", "es", "it", "nl", "pt"];
/** The name of each of these is also the adjective of its country. */
const LANGUAGES = `de fr es it nl pt sv da nb fi pl cs ro hu el tr ru uk ga ja zh ko is bg hr sk sl
  et lv lt lb mt th vi id`.split(/\s+/);
/** What `Intl` does not say. English law is that of England and Wales. */
const OTHER_NAMES: Record<string, string> = {
  england:
    "england english englisch angleterre anglais inglaterra ingles inghilterra inglese engeland engels",
  wales: "wales welsh english englisch anglais ingles inglese engels",
  scotland: "scotland scottish scots schottland ecosse escocia scozia schotland",
  AT: "austrian österreichisch autrichien austriaco oostenrijks",
  AU: "australian",
  BE: "belgian belgisch belge belga",
  BR: "brazilian brasilianisch brésilien brasileño brasiliano brasileiro",
  CA: "canadian kanadisch canadien canadiense",
  CH: "swiss schweizer schweizerisch suisse suizo svizzero zwitsers suíço",
  CN: "prc",
  DE: "brd",
  GB: "uk britain british britisch britannique británico",
  HK: "hongkong",
  IL: "israeli",
  IN: "indian",
  MX: "mexican mexicano",
  NL: "holland holandés",
  US: "us usa america american amerikanisch américain estadounidense",
};
const ENDING = /(?:e[mnrs]?|[ao]s?|[is])$/;

const regionOf = (language: string): string =>
  language === "pt" ? "PT" : (new Intl.Locale(language).maximize().region ?? language);
const stemOf = (name: string): string => (name.length > 4 ? name.replace(ENDING, "") : name);

const placesBy = once((locales: string[]): Map<string, string[]> => {
  const places = new Map<string, string[]>();
  function add(place: string, name: string | undefined): void {
    const folded = fold(name ?? "");
    for (const key of new Set([folded, stemOf(folded)]))
      if (key) entryOf(places, key, () => []).push(place);
  }
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  for (const locale of locales) {
    const regions = new Intl.DisplayNames(locale, { type: "region", fallback: "none" });
    for (const code of letters.flatMap((first) => letters.map((second) => first + second)))
      add(code, regions.of(code));
    const languages = new Intl.DisplayNames(locale, { type: "language" });
    for (const code of LANGUAGES) add(regionOf(code), languages.of(code));
  }
  for (const [place, names] of Object.entries(OTHER_NAMES))
    for (const name of names.split(" ")) add(place, name);
  return places;
});

/** The countries that some folded words name, in any of the languages, as a noun or an adjective. */
export function placesNamed(name: string): string[] {
  const places = placesBy(LOCALES);
  return places.get(name) ?? places.get(stemOf(name)) ?? [];
}
