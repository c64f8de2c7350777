import { gather } from "../../sequences.ts";
import type { Span } from "../page-content.ts";
import { cutAtSpaces } from "./cut-span.ts";

/** Nothing but figures, with a currency sign after one of them. */
const SEVERAL_AMOUNTS = /^(?=[-–—−\d.,()% $€£¥₹]+$).* [$€£¥₹]/;
/** The dash of a range, as in `$10 - $20`, ends no amount. */
const BEFORE_SIGN = /(?<=[\d)%]|(?:^|[$€£¥₹] ?)[-–—−]) (?=[$€£¥₹])/g;
const AFTER_SIGN = /(?<=[$€£¥₹]) (?=[-−(\d])/g;
const SIGN_TRAILS = /^[^$€£¥₹]+€|^[^$€£¥₹]+[$£¥₹] .*\d ?[$£¥₹]$(?<=,\d\d ?.)/;

/** A currency sign stands at its cell's edge, so close to the next amount that it reads as a word of it. */
export function partAmounts(spans: Span[]): Span[] {
  const holdsSeveral = (span: Span): boolean => SEVERAL_AMOUNTS.test(span.text);
  if (!spans.some(holdsSeveral)) return spans;
  return gather(spans, (span) => {
    if (!holdsSeveral(span)) return [span];
    const spaces = span.text.matchAll(SIGN_TRAILS.test(span.text) ? AFTER_SIGN : BEFORE_SIGN);
    return cutAtSpaces(
      span,
      Array.from(spaces, ({ index }) => index),
    );
  });
}
