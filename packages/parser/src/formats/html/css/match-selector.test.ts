import { expect, it } from "vitest";
import { parseOptions } from "../../../../../../testing/parse-options.ts";
import { readFile } from "../../../read-file.ts";

async function read(selector: string, body: string) {
  const html = `<!doctype html><style>${selector}{display:none}</style>${body}`;
  const { sections, warnings } = await readFile(Buffer.from(html), parseOptions());
  const text = sections[0]?.markdown.replace(/\s/g, "");
  return { text, isStyled: !warnings.some(({ code }) => code === "styles_not_read") };
}

it.each([
  ["h1 ~ p", "acd"],
  ["h1 + p", "acde"],
  ["h1 ~ p ~ p", "abcd"],
  ["main > p", "cd"],
  ["main div p", "abce"],
  ["p:nth-child(odd)", "c"],
  ["p:nth-of-type(2)", "acde"],
  ["p:nth-last-child(3)", "acde"],
  ["p:last-of-type", "abc"],
  ["p:first-child", "bce"],
  ["p:only-of-type", "abce"],
  ["[data-a=B i]", "acde"],
  ["p:not(div > p, [data-a])", "bcd"],
  ["p::before, p:nth-child(x), .absent p", "abcde"],
])("hides %s", async (selector, text) => {
  const body = "<main><p>a<h1></h1><p data-a=b>b<div>c<p>d</div><p>e</main>";
  expect(await read(selector, body)).toEqual({ text, isStyled: true });
});

// Each of these would run out of steps if the work grew faster than the page.
it.each([
  [".no div div div div div div p", `<i class=no></i>${"<div>".repeat(100)}<p>a`, "a"],
  ["h1 ~ p ~ p ~ p ~ p", `${"<p>a".repeat(3000)}<h1></h1>`, "a".repeat(3000)],
  ["p:nth-child(even)", "<p>a<p>b".repeat(3000), "a".repeat(3000)],
])("applies %s", async (selector, body, text) => {
  expect(await read(selector, body)).toEqual({ text, isStyled: true });
});

const names = Array.from({ length: 1500 }, (_, index) => `c${index}`);

it("tries only the rules that name an ancestor of the element", async () => {
  const body = `${names.map((name) => `<div class=${name}><p>a</div>`).join("")}<p>b`;
  expect(await read(names.map((name) => `.${name} p`).join(), body)).toEqual({
    text: "b",
    isStyled: true,
  });
});

it("reads a page without its style sheets where they take too long, and says so", async () => {
  const body = `<i class="${names.join(" ")}"><b></b></i>${"<p>a".repeat(1000)}<p style="display:none">b`;
  expect(await read(names.map((name) => `.${name} ~ p ~ b ~ p`).join(), body)).toEqual({
    text: "a".repeat(1000),
    isStyled: false,
  });
});
