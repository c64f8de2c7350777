/** A stretch of one text, with a guess at its tokens that took no tokenizer. */
export interface TextWindow {
  textIndex: number;
  start: number;
  end: number;
  guess: number;
}

/** Guesses are summed as integers, in hundredths of a token. */
const WINDOW_COST = 2400;
/** A window ends between words if it can, since a cut inside a token would add to the count. */
const LONGEST_WINDOW_COST = 24 * WINDOW_COST;

const SPACE = 0;
const NEWLINE = 1;
const LOWER = 2;
const UPPER = 3;
const SYMBOL = 4;
const DIGIT = 5;
/** Digits are tokenized in threes, so the place in a group is part of the state. */
const THIRD_DIGIT = 7;
const LETTER = 8;
const IDEOGRAPH = 9;
const RARE = 10;
const KINDS = 16;
const REPEAT_COST = 12;

/** What a character adds after another: a row for the earlier kind, a column for the later. */
// biome-ignore format: a table
const COST_ROWS = [
  // space newline lower upper symbol digit 2nd 3rd letter ideograph rare
  [    8,    100,   90,  105,   100,  200,  0,  0,   100,      110,  150], // space
  [   30,      4,  100,  110,   100,  100,  0,  0,   110,      100,  150], // newline
  [    0,    100,    5,  130,   100,  100,  0,  0,    50,      100,  150], // lower
  [    0,    100,    8,   35,   100,  100,  0,  0,    50,      100,  150], // upper
  [    0,      4,   45,   70,    25,  100,  0,  0,    80,       70,  150], // symbol
  [    0,    100,  100,  100,   100,    0,  0,  0,   100,      100,  150], // digit
  [    0,    100,  100,  100,   100,    0,  0,  0,   100,      100,  150], // second digit
  [    0,    100,  100,  100,   100,  100,  0,  0,   100,      100,  150], // third digit
  [    0,    100,   30,   50,   100,  100,  0,  0,    22,      100,  150], // letter
  [    0,    100,  100,  100,   100,  100,  0,  0,   100,       75,  150], // ideograph
  [    0,    100,  100,  100,   100,  100,  0,  0,   100,      100,  110], // rare
];
const COSTS = new Uint8Array(KINDS * KINDS);
for (const [kind, row] of COST_ROWS.entries()) COSTS.set(row, kind * KINDS);

const KIND_BY_CODE = new Uint8Array(0x10000)
  .fill(RARE)
  .fill(SYMBOL, 0x21, 0xc0)
  .fill(DIGIT, 0x30, 0x3a)
  .fill(UPPER, 0x41, 0x5b)
  .fill(LOWER, 0x61, 0x7b)
  .fill(LETTER, 0xc0, 0xe80)
  .fill(LETTER, 0x1e00, 0x1f00)
  .fill(SYMBOL, 0x2010, 0x2030)
  .fill(SYMBOL, 0x3001, 0x3003)
  .fill(SYMBOL, 0xff01, 0xff10)
  .fill(IDEOGRAPH, 0x3040, 0x3100)
  .fill(IDEOGRAPH, 0x4e00, 0xa000)
  .fill(IDEOGRAPH, 0xac00, 0xd7b0)
  .fill(SYMBOL, 0x09, 0x0a)
  .fill(NEWLINE, 0x0a, 0x0e)
  .fill(SPACE, 0x20, 0x21);

/** Cuts texts into windows of a few dozen tokens each, in one cheap pass. */
export function splitWindows(texts: string[]): TextWindow[] {
  const windows: TextWindow[] = [];
  for (const [textIndex, text] of texts.entries()) {
    for (let start = 0; start < text.length; ) {
      const window = nextWindow(text, textIndex, start);
      windows.push(window);
      start = window.end;
    }
  }
  return windows;
}

function nextWindow(text: string, textIndex: number, start: number): TextWindow {
  let cost = 0;
  let previousKind = text.charCodeAt(start) === 0x20 ? LOWER : NEWLINE;
  let previousCode = -1;
  let end = start;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    const kind = KIND_BY_CODE[code] as number;
    if (cost >= WINDOW_COST) {
      if (isBetweenTokens(previousKind, kind)) break;
      if (cost >= LONGEST_WINDOW_COST && (code & 0xfc00) !== 0xdc00) break;
    }
    const added = COSTS[previousKind * KINDS + kind] as number;
    cost += code === previousCode && kind !== DIGIT && added > REPEAT_COST ? REPEAT_COST : added;
    const continuesGroup = kind === DIGIT && previousKind >= DIGIT && previousKind < THIRD_DIGIT;
    previousKind = continuesGroup ? previousKind + 1 : kind;
    previousCode = code;
  }
  return { textIndex, start, end, guess: Math.max(cost, 100) / 100 };
}

function isBetweenTokens(previousKind: number, kind: number): boolean {
  if (previousKind === SPACE) return false;
  if (previousKind === NEWLINE) return kind > NEWLINE;
  if (kind === SYMBOL) return previousKind === IDEOGRAPH;
  return kind === SPACE || (kind === DIGIT && previousKind < DIGIT);
}
