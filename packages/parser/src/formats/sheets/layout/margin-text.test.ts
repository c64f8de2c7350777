import { expect, it } from "vitest";
import { marginText } from "./margin-text.ts";

it.each([
  ['&L&"Arial,Bold"&12&KFF0000R&&D plan&RDraft', "R&D plan · Draft"],
  ["&C&A&RPage &P of &N", ""],
  ["&CSeite &P", ""],
  ["&C- &P -", ""],
  ["&LConfidential &P&R&D &T", "Confidential"],
])("reads %s as %j", (code, text) => {
  expect(marginText(code)).toBe(text);
});
