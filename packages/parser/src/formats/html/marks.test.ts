import sharp from "sharp";
import { expect, it } from "vitest";
import { zipOf } from "../../../../../testing/documents/office-zip.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { readFile } from "../../read-file.ts";

const read = (html: string, overrides = {}) =>
  readFile(Buffer.from(`<!doctype html><meta charset=utf-8>${html}`), parseOptions(overrides));
const sheet = (css: string, body: string) => `<style>${css}</style>${body}`;

it.each([
  ["<del>400</del>550", "~~400~~550"],
  [sheet(".was{text-decoration:line-through}", "<b class=was>400</b> 350"), "~~400~~ 350"],
  ['125<span style="vertical-align:super">2</span>', "125<sup>2</sup>"],
  ['$19<span style="position:relative;top:-.4em;font-size:70%">99</span>', "$19<sup>99</sup>"],
  [sheet("div{display:flex}", "<div><span>2</span><span>15.00</span></div>"), "2 15.00"],
  [sheet("i{display:inline-block;width:9em}", "<i>2</i><i>15.00</i>"), "2 15.00"],
  [sheet("i{margin-right:8px}", "<i>2</i>15"), "2 15"],
  [sheet("i{display:inline-block}", "<i>W</i><i>ord</i>"), "Word"],
  ['50 <font face="Symbol">m</font>g', "50 μg"],
  ['<span style="font-family:Wingdings">þ</span> Yes', "☑ Yes"],
  ["<input type=radio>Yes <input type=radio checked>No", "[ ] Yes [x] No"],
  ['Insured <img src="tick.png" width=16 height=16 alt="Yes">', "Insured Yes"],
  ["<ruby>東京<rp>(<rt>とうきょう<rp>)</ruby>へ", "東京(とうきょう)へ"],
  ['<p style="color:#fff;background:navy">Seen', "Seen"],

  [sheet("@media print{p{display:none}}", "<p>Seen"), "Seen"],
  [sheet("p{display:none} #a{display:block}", "<p id=a>Seen"), "Seen"],
])("reads %s", async (html, markdown) => {
  expect(await read(html)).toMatchObject({ sections: [{ markdown }], warnings: [] });
});

it.each([
  "display:none",
  "visibility:hidden",
  "color:white",
  "color:#121212;background:#111",
  "color:transparent",
  "opacity:0",
  "font-size:0",
  "font-size:1px",
  "position:absolute;left:-9999px",
  "max-height:0;overflow:hidden",
])("leaves out text with %s, and warns", async (css) => {
  expect(await read(sheet(`.a>p{${css}}`, "Open<div class=a><p>Refund</div>"))).toMatchObject({
    sections: [{ markdown: "Open" }],
    warnings: [{ code: "hidden_text_dropped" }],
  });
});

it("gives the pictures that a page or an email holds, and no remote one", async () => {
  const create = { width: 40, height: 20, channels: 3, background: "red" } as const;
  const png = (await sharp({ create }).png().toBuffer()).toString("base64");
  const remote = '<img src="http://127.0.0.1:1/a.png">';
  const email = `MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n
--b\nContent-Type: text/html\n\nSee <img src="cid:chart">${remote}
--b\nContent-Type: image/png\nContent-ID: <chart>\nContent-Transfer-Encoding: base64\n\n${png}\n--b--`;
  for (const { pictures = {}, warnings } of [
    await read(`See <img src="data:image/png;base64,${png}">${remote}`, { pictures: "attach" }),
    await readFile(Buffer.from(email), parseOptions({ pictures: "attach" })),
  ]) {
    expect(Object.values(pictures)).toMatchObject([{ width: 40, height: 20 }]);
    expect(warnings).toHaveLength(1);
  }
});

const LINKING =
  '<html><link rel=stylesheet href="css/a.css?v=2"><p>Pay <b class=was>400</b> 350<p class=off>Refund';
const SHEETS = {
  "a.css?v=2": '@import url("../b.css"); .was{text-decoration:line-through}',
  "../b.css": ".off{display:none}",
};

it("applies the style sheets that came with a page, and those that they import", async () => {
  const [first, second] = Object.values(SHEETS);
  const parts = Object.entries(SHEETS).map(
    ([name, css]) =>
      `--b\nContent-Type: text/css\nContent-Location: ${new URL(name, "https://example.com/css/")}\n\n${css}\n`,
  );
  const mhtml = `MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n\n${LINKING}\n${parts.join("")}--b--`;
  const zip = zipOf({ "site/a.html": LINKING, "site/css/a.css": first, "site/b.css": second });
  for (const file of [mhtml, zip]) {
    const { sections, warnings } = await readFile(Buffer.from(file), parseOptions());
    expect(sections[0]?.markdown).toBe("Pay ~~400~~ 350");
    expect(warnings).toMatchObject([{ code: "hidden_text_dropped" }]);
  }
});

it("warns of a style sheet that did not come with its page, unless it is for print or fonts", async () => {
  expect(
    await read('<link rel=stylesheet href=a.css><p class=hero style="color:#fff">Seen'),
  ).toMatchObject({ sections: [{ markdown: "Seen" }], warnings: [{ code: "styles_not_read" }] });
  const harmless =
    '<link rel=stylesheet media=print href=a.css><link rel=stylesheet href="https://fonts.example.com/a">Pay';
  expect((await read(harmless)).warnings).toEqual([]);
});
