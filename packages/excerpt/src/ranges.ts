/** From the first number to the second, both included. */
export type Range = [first: number, last: number];

const MOST_LISTED = 6;

/** Ascending ranges, with neighbours merged. */
export function joinRanges(ranges: Range[]): Range[] {
  const joined: Range[] = [];
  for (const [first, last] of ranges) {
    const previous = joined.at(-1);
    if (previous?.[1] === first - 1) previous[1] = last;
    else joined.push([first, last]);
  }
  return joined;
}

export const toRanges = (numbers: number[]): Range[] =>
  joinRanges(numbers.map((one) => [one, one]));

/** A list that stays short however many items there are: `a, b, c and 40 more`. */
export function shortList(items: string[], most: number = MOST_LISTED): string {
  const listed = items.slice(0, most).join(", ");
  return items.length > most ? `${listed} and ${items.length - most} more` : listed;
}

/** Such as `page 3` or `pages 1-5, 9`. */
export function describeRanges(noun: string, ranges: Range[]): string {
  const items = ranges.map(([first, last]) => {
    if (first === last) return `${first}`;
    return last === Infinity ? `${first} onward` : `${first}-${last}`;
  });
  const plural = ranges.length > 1 || ranges.some(([first, last]) => first !== last);
  return `${noun}${plural ? "s" : ""} ${shortList(items)}`;
}
