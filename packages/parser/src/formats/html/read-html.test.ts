import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { written } from "../../../../../testing/read-written.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readHtml } from "./read-html.ts";

const read = (html: string | Buffer, overrides = {}) =>
  written(readHtml)(readerInput(html, "html", overrides));
const text = async (html: string | Buffer, overrides = {}) =>
  (await read(html, overrides)).sections[0]?.markdown;

describe("readHtml", () => {
  it.each([
    [
      "drops scripts, styles and comments",
      "<style>p{}</style><p>A <b>b</b>old\n  word<script>x()</script><!-- c -->",
      "A bold word",
    ],
    [
      "keeps a title that the page lacks",
      "<title>Tab</title><h2>Page</h2>",
      "Title: Tab\n\n## Page",
    ],
    ["does not repeat the title", "<title>Page</title><h1>Page</h1>", "# Page"],
    ["reads past XHTML's empty elements", '<title/><script src="a.js"/><p>Text', "Text"],
    ["keeps text from becoming structure", "<p># 1 &amp; 2<br>> 3", "\\# 1 & 2\n\\> 3"],
    [
      "keeps outward links",
      '<a href="https://example.com/a">out</a> <a href="#top">up</a>',
      "[out](https://example.com/a) up",
    ],
    [
      "keeps the blocks in a link",
      '<a href="/a"><h2>Card</h2><p>Text</p></a>',
      "## Card\n\nText\n\n/a",
    ],
    [
      "keeps powers and alternative text",
      'm<sup>2</sup> <img alt="Plan"><img src="x">',
      "m<sup>2</sup> <!-- picture: Plan --> <!-- picture -->",
    ],
    ["fences preformatted text", "<pre>a\n  ```b</pre>", "````\na\n  ```b\n````"],
    ["quotes", "<blockquote><p>One<p>Two</blockquote>", "> One\n\n> Two"],
    [
      "numbers and nests lists",
      '<ol start="2" type="a"><li>B<ul><li>Inner</ul><li value="5">E</ol>',
      "b. B\n  - Inner\ne. E",
    ],
    [
      "shows what a form holds",
      "<input type=checkbox checked>Yes <select><option>A<option selected>B</select><input type=hidden value=x>",
      "[x] Yes B",
    ],
    [
      "keeps spans in their columns, in a table without end tags",
      "<table><caption>Sums</caption><tr><th rowspan=2>A<th colspan=2><p>B<th>C<tr><td><font>1<td>2|3<td>4<br>5</table>",
      "Sums\n\n| A | B | | C |\n| --- | --- | --- | --- |\n| A | 1 | 2\\|3 | 4<br>5 |",
    ],
    [
      "unwraps a table that only places content",
      "<table><tr><td>Menu<td><table><tr><td>a<td>b</table></table>",
      "Menu\n\n| a | b |\n| --- | --- |",
    ],
    [
      "reads Word's lists",
      `<!--[if gte mso 9]><xml><o:Author>Someone</o:Author></xml><![endif]--><p style='mso-list:l0 level1 lfo1'><![if !supportLists]><span>1.<span>&nbsp;&nbsp;</span></span><![endif]>First<o:p></o:p></p><p style='mso-list:l0 level2 lfo1'><span>o<span>&nbsp;</span></span>Inner</p><p><o:p>&nbsp;</o:p></p>`,
      "1. First\n  - Inner",
    ],
    [
      "reads Excel's tables as they are shown",
      `<table x:str border=0><col width=64><tr><td>Id</td><td>Share</td></tr><tr><td>007</td><td x:num="0.075">7.5%</td></tr><![if supportMisalignedColumns]><tr style='display:none'><td></td></tr><![endif]></table>`,
      "| Id | Share |\n| --- | --- |\n| 007 | 7.5% |",
    ],
  ])("%s", async (_, html, markdown) => {
    expect(await text(html)).toBe(markdown);
  });

  it("leaves hidden text out, and says so", async () => {
    expect(await read('<p>Shown<p style="display: none">Not<p hidden>Nor')).toMatchObject({
      sections: [{ markdown: "Shown" }],
      warnings: [{ code: "hidden_text_dropped" }],
    });
  });

  it("decodes by the declared character set, unless `encoding` overrides it", async () => {
    const page = (charset: string) => iconv.encode(`<meta charset="${charset}"><p>Да`, "koi8-r");
    expect(await read(page("koi8-r"))).toMatchObject({
      sections: [{ markdown: "Да" }],
      encoding: "koi8-r",
    });
    expect(await text(page("utf-8"), { encoding: "koi8-r" })).toBe("Да");
  });

  it("reads UTF-8 as that, whatever an old declaration says", async () => {
    expect(await text(Buffer.from('<meta charset="iso-8859-1"><p>Grüße'))).toBe("Grüße");
  });

  it("says where a frameset's text is", async () => {
    await expect(read('<frameset><frame src="sheet001.htm"></frameset>')).rejects.toThrow(
      "frames other files",
    );
  });

  it("refuses deep nesting", async () => {
    await expect(read("<div>".repeat(100_000))).rejects.toThrow("ATTACHE_MAX_NESTING_DEPTH");
  });

  it("refuses spans that would blow a table up", async () => {
    const html = `<table><tr>${"<td colspan=1000>x".repeat(1000)}${"<tr><td>y".repeat(1000)}`;
    await expect(read(html)).rejects.toThrow("ATTACHE_MAX_TEXT_CHARS");
  });
});
