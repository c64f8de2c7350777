import { toCardinal, toOrdinal } from "n2words/en-US";

type Format = (value: number) => string | undefined;

const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя";
const HAN_DIGITS = "〇一二三四五六七八九";
/** Past this many repeats of a letter, digits stand in, so that a huge start value costs nothing. */
const MOST_REPEATS = 30;

/** a, b, ... z, aa, bb, ... */
function repeating(alphabet: string): Format {
  return (value) => {
    const repeats = Math.ceil(value / alphabet.length);
    return repeats > MOST_REPEATS
      ? undefined
      : alphabet[(value - 1) % alphabet.length]?.repeat(repeats);
  };
}

function cycling(alphabet: string): Format {
  return (value) => alphabet[(value - 1) % alphabet.length];
}

function series(first: string, length: number): Format {
  return (value) =>
    value >= 1 && value <= length
      ? String.fromCharCode(first.charCodeAt(0) + value - 1)
      : undefined;
}

function digits(set: string): Format {
  return (value) => String(value).replace(/\d/g, (digit) => set.charAt(Number(digit)));
}

/** East Asian counting, with a character for ten, hundred and thousand. */
function counting(set: string, units: string, kind: "chinese" | "japanese" | "legal"): Format {
  return (value) => {
    if (value < 1 || value > 9999) return undefined;
    const places = [...String(value)].map((digit, index, all) => {
      if (digit === "0") return kind === "japanese" ? "" : "0";
      const unit = units.charAt(all.length - index - 2);
      const implied = kind === "japanese" || (kind === "chinese" && all.length === 2);
      return digit === "1" && unit && implied ? unit : set.charAt(Number(digit)) + unit;
    });
    return places.join("").replace(/0+$/, "").replace(/0+/g, set.charAt(0));
  };
}

/** In English words with a capital, as far as Word spells them. */
function spelled(spell: (value: number) => string, least: number): Format {
  return (value) =>
    value >= least && value < 1_000_000
      ? spell(value).replace(/^./, (first) => first.toUpperCase())
      : undefined;
}

function ordinal(value: number): string {
  const isTeen = Math.floor(value / 10) % 10 === 1;
  return value + ((isTeen ? undefined : ["st", "nd", "rd"][(value % 10) - 1]) ?? "th");
}

function roman(value: number): string | undefined {
  if (value < 1 || value > MOST_REPEATS * 1000) return undefined;
  let rest = value;
  let numeral = "";
  for (const [letters, worth] of ROMAN) {
    numeral += letters.repeat(Math.floor(rest / worth));
    rest %= worth;
  }
  return numeral;
}

function hebrew(value: number): string | undefined {
  if (value < 1 || value > 499) return undefined;
  const hundreds = "קרשת".charAt(Math.floor(value / 100) - 1);
  const rest =
    "יכלמנסעפצ".charAt((Math.floor(value / 10) % 10) - 1) + "אבגדהוזחט".charAt((value % 10) - 1);
  return hundreds + rest.replace("יה", "טו").replace("יו", "טז");
}

const FORMATS = new Map<string, Format>(
  Object.entries<Format>({
    none: () => "",
    decimalZero: (value) => String(value).padStart(2, "0"),
    lowerLetter: repeating(LATIN),
    upperLetter: repeating(LATIN.toUpperCase()),
    lowerRoman: (value) => roman(value)?.toLowerCase(),
    upperRoman: roman,
    ordinal,
    cardinalText: spelled(toCardinal, 0),
    ordinalText: spelled(toOrdinal, 1),
    hex: (value) => value.toString(16).toUpperCase(),
    chicago: repeating("*†‡§"),
    numberInDash: (value) => `- ${value} -`,
    decimalEnclosedCircle: series("①", 20),
    decimalEnclosedCircleChinese: series("①", 10),
    decimalEnclosedParen: series("⑴", 20),
    decimalEnclosedFullstop: series("⒈", 20),
    ideographEnclosedCircle: series("㈠", 10),
    decimalFullWidth: digits("０１２３４５６７８９"),
    decimalFullWidth2: digits("０１２３４５６７８９"),
    thaiNumbers: digits("๐๑๒๓๔๕๖๗๘๙"),
    hindiNumbers: digits("०१२३४५६७८९"),
    ideographDigital: digits(HAN_DIGITS),
    japaneseDigitalTenThousand: digits(HAN_DIGITS),
    taiwaneseDigital: digits(HAN_DIGITS),
    koreanDigital: digits("영일이삼사오육칠팔구"),
    koreanDigital2: digits("零一二三四五六七八九"),
    chineseCounting: counting(HAN_DIGITS, "十百千", "chinese"),
    chineseCountingThousand: counting(HAN_DIGITS, "十百千", "chinese"),
    taiwaneseCounting: counting(HAN_DIGITS, "十百千", "chinese"),
    taiwaneseCountingThousand: counting("零一二三四五六七八九", "十百千", "chinese"),
    japaneseCounting: counting(HAN_DIGITS, "十百千", "japanese"),
    koreanCounting: counting("영일이삼사오육칠팔구", "십백천", "japanese"),
    chineseLegalSimplified: counting("零壹贰叁肆伍陆柒捌玖", "拾佰仟", "legal"),
    ideographLegalTraditional: counting("零壹貳參肆伍陸柒捌玖", "拾佰仟", "legal"),
    japaneseLegal: counting("〇壱弐参四伍六七八九", "拾百阡", "legal"),
    ideographTraditional: (value) => "甲乙丙丁戊己庚辛壬癸"[value - 1],
    ideographZodiac: (value) => "子丑寅卯辰巳午未申酉戌亥"[value - 1],
    aiueo: cycling("ｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜｦﾝ"),
    aiueoFullWidth: cycling(
      "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
    ),
    iroha: cycling("ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳヰﾉｵｸﾔﾏｹﾌｺｴﾃｱｻｷﾕﾒﾐｼヱﾋﾓｾｽﾝ"),
    irohaFullWidth: cycling(
      "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン",
    ),
    ganada: cycling("가나다라마바사아자차카타파하"),
    chosung: cycling("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
    russianLower: repeating(RUSSIAN),
    russianUpper: repeating(RUSSIAN.toUpperCase()),
    hebrew1: hebrew,
    hebrew2: (value) => "אבגדהוזחטיכלמנסעפצקרשת"[value - 1],
    arabicAlpha: repeating("أبتثجحخدذرزسشصضطظعغفقكلمنهوي"),
    arabicAbjad: repeating("أبجدهوزحطيكلمنسعفصقرشتثخذضظغ"),
    thaiLetters: repeating("กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ"),
    "α, β, γ, ...": repeating("αβγδεζηθικλμνξοπρστυφχψω"),
    "Α, Β, Γ, ...": repeating("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
  }),
);

/**
 * A list number in one of Word's formats: a `w:numFmt` value, or a custom one's sample such as
 * `001, 002, 003, ...`. Unknown formats, and numbers beyond a format's range, give digits.
 */
export function formatOrdinal(value: number, format: string): string {
  const padded = format.match(/^0{1,8}1,/)?.[0];
  if (padded) return String(value).padStart(padded.length - 1, "0");
  return FORMATS.get(format)?.(value) ?? String(value);
}

/** The formats by how they show the number one, which is what HTML, ODF and PPT call them. */
export const FORMAT_BY_FIRST: Record<string, string | undefined> = {
  a: "lowerLetter",
  A: "upperLetter",
  i: "lowerRoman",
  I: "upperRoman",
};

/** The formats by their numbers in Word's older files, as far as any is in common use. */
export const NUMBER_FORMATS: Record<number, string | undefined> = {
  ..."decimal upperRoman lowerRoman upperLetter lowerLetter ordinal cardinalText ordinalText".split(
    " ",
  ),
  22: "decimalZero",
  23: "bullet",
  255: "none",
};
