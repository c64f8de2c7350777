import { describeLocation, type Evidence } from "@attache/protocol";
import type { Checked } from "../check/claim.ts";
import { clip } from "../faults.ts";
import { isNew } from "../maps.ts";
import { essenceOf } from "./essence-of.ts";

const LONGEST_QUOTE = 1500;
const LONGEST_ANSWER = 500;

function describeEvidence({ quote, text, location, column }: Evidence): string {
  const place = location ? describeLocation(location) || "in the text" : "NOT found in the file";
  const words = text && text.length <= LONGEST_QUOTE ? text : quote;
  return `[${place}${column ? `, under "${column}"` : ""}] ${clip(words, LONGEST_QUOTE)}`;
}

function describeFinding({ answer, evidence }: Checked): string {
  const verdict =
    answer === null
      ? "This part gave no answer."
      : `This part answered ${clip(JSON.stringify(answer), LONGEST_ANSWER)}.`;
  return [...evidence.map(describeEvidence), verdict].join("\n");
}

interface DecidingText {
  text: string;
  /** Whether an answer, or a part that gave only quotes, found no room in it. */
  isIncomplete: boolean;
  shown: Set<Checked>;
}

/** The parts' findings within so many characters: in order, with the unchecked ones last. */
export function decidingText(findings: Checked[], characters: number): DecidingText {
  const seen = new Set<string>();
  const entries = findings.map((finding) => {
    const text = describeFinding(finding);
    const isChecked = finding.evidence[0]?.location != null;
    return {
      finding,
      text,
      isChecked,
      gist: finding.answer === null ? text : essenceOf(finding.answer),
    };
  });
  const checkedFirst = entries.toSorted((left, right) => +right.isChecked - +left.isChecked);
  // Each answer is shown once before any is shown twice.
  const leaders = new Set(checkedFirst.filter(({ gist }) => isNew(seen, gist)));
  const taken = new Set<(typeof entries)[number]>();
  let left = characters;
  for (const entry of new Set([...leaders, ...checkedFirst])) {
    if (entry.text.length > left) continue;
    left -= entry.text.length + "\n\n".length;
    taken.add(entry);
  }
  return {
    text: checkedFirst.flatMap((entry) => (taken.has(entry) ? entry.text : [])).join("\n\n"),
    isIncomplete: [...leaders].some((entry) => !taken.has(entry)),
    shown: new Set(Array.from(taken, ({ finding }) => finding)),
  };
}
