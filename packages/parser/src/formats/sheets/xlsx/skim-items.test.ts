import { Readable } from "node:stream";
import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { expect, it } from "vitest";
import { walkXml, type XmlHandler } from "../../../containers/xml/walk-xml.ts";
import { skimItems } from "./skim-items.ts";

/** Each item's text, marked with who read it. */
async function readersOf(...chunks: string[]) {
  const seen: string[] = [];
  let isInList = false;
  const handler: XmlHandler = {
    open(name) {
      isInList = name === "list";
      return undefined;
    },
    text: (text) => text.trim() && seen.push(`parsed ${text}`),
  };
  const skimmed = skimItems(Readable.from(chunks.map((chunk) => Buffer.from(chunk))), {
    opening: "<i",
    isInList: () => isInList,
    read(xml) {
      const matches = [...xml.matchAll(/<i>(\d)<\/i>/gy)];
      seen.push(...matches.map((match) => `skimmed ${match[1]}`));
      return matches.length * "<i>0</i>".length;
    },
  });
  await walkXml(skimmed, handler, DEFAULT_LIMITS);
  return seen;
}

it.each(["<list>", "<list>\n "])("skims plain items after %j, across chunks", async (start) => {
  expect(await readersOf(`${start}<i>1</i><i>`, "2</i><i>3</i></list>")).toEqual([
    "skimmed 1",
    "skimmed 2",
    "skimmed 3",
  ]);
});

it("leaves everything from the first other item to the parser", async () => {
  expect(await readersOf('<list><i>1</i><i a="">2</i>', "<i>3</i><i>4</i></list>")).toEqual([
    "skimmed 1",
    "parsed 2",
    "parsed 3",
    "parsed 4",
  ]);
});

it("skims nothing inside a comment", async () => {
  expect(await readersOf("<list><!-- <i>1</i> --><i>2</i></list>")).toEqual(["parsed 2"]);
});
