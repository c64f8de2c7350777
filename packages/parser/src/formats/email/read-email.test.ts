import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { envelopeOf, winmailOf } from "../../../../../testing/documents/envelopes.ts";
import { pptxOf } from "../../../../../testing/documents/pptx.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readFile } from "../../read-file.ts";

const read = (message: string | Buffer) => readFile(Buffer.from(message), readerInput("", "eml"));
const text = async (message: string | Buffer) => (await read(message)).sections[0]?.markdown;
const email = (content: string) => `Subject: Plans\r\nMIME-Version: 1.0\r\n${content}`;
const part = (type: string, content: string) => `Content-Type: ${type}\r\n\r\n${content}`;
const multipart = (kind: string, ...parts: string[]) =>
  part(
    `multipart/${kind}; boundary=${kind}`,
    `${parts.map((content) => `--${kind}\r\n${content}\r\n`).join("")}--${kind}--`,
  );
const file = (name: string, bytes: Buffer) =>
  `Content-Transfer-Encoding: base64\r\n${part(`application/octet-stream; name="${name}"`, bytes.toString("base64"))}`;

describe("readEmail", () => {
  it.each(["\r\n", "\n", "\r"])(
    "decodes headers and body, with lines that end in %j",
    async (ending) => {
      const lines = [
        "Received: by relay.example.com",
        "From: =?utf-8?Q?B=C3=BCro?= <office@example.com>",
        "To: a@example.com, Team: b@example.com;",
        "Date: Mon, 2 Mar 2020 09:00:00 +0100",
        "Subject: =?iso-8859-1?Q?Caf=E9?=",
        "Content-Type: text/plain; charset=iso-8859-1",
        "Content-Transfer-Encoding: quoted-printable",
        "",
        "Tr=E8s bien.",
      ];
      expect(await text(lines.join(ending))).toBe(
        "From: Büro <office@example.com>\nTo: a@example.com, Team: b@example.com\nDate: Mon, 2 Mar 2020 09:00:00 +0100\nSubject: Café\n\nTrès bien.",
      );
    },
  );

  const [PRICE, RUSSIAN] = [
    "€450 for 2–3 hours",
    "Договор поставки подписан в Москве и вступает в силу сегодня.",
  ];
  const CZECH = "Děkuji, platba přišla včera. Účet je vyrovnán.";
  const base64 = (charset: string, bytes: Buffer) =>
    email(
      `Content-Transfer-Encoding: base64\r\n${part(`text/plain; ${charset}`, bytes.toString("base64"))}`,
    );
  const plain = (charset: string, body: string) => email(part(`text/plain; ${charset}`, body));
  it.each([
    ["windows-1252", iconv.encode(plain("charset=windows-1252", PRICE), "cp1252"), PRICE],
    [
      "Latin-1 that is windows-1252",
      iconv.encode(plain("charset=iso-8859-1", PRICE), "cp1252"),
      PRICE,
    ],
    ["a file saved as UTF-16", iconv.encode(plain("charset=iso-8859-1", PRICE), "utf16"), PRICE],
    ["undeclared ISO-2022-JP", plain("", "48,000\x1b$B1_$G$9\x1b(B"), "48,000円です"],
    ["one undeclared accent", iconv.encode(plain("", "mañana"), "cp1252"), "mañana"],
    ["undeclared windows-1251", iconv.encode(plain("", RUSSIAN), "cp1251"), RUSSIAN],
    ["undeclared windows-1250", iconv.encode(plain("", CZECH), "cp1250"), CZECH],
    ["undeclared ISO-8859-2 in Base64", base64("", iconv.encode(CZECH, "latin2")), CZECH],
    [
      "windows-1250 that is called Latin-1",
      base64("charset=iso-8859-1", iconv.encode(CZECH, "cp1250")),
      CZECH,
    ],
    [
      "windows-1251 that is called UTF-8",
      base64("charset=utf-8", iconv.encode(RUSSIAN, "cp1251")),
      RUSSIAN,
    ],
    ["UTF-8 that is called Latin-1", plain("charset=iso-8859-1", CZECH), CZECH],
    [
      "Latin-1 that looks like another charset",
      iconv.encode(plain("charset=iso-8859-1", "5 m² à 3"), "latin1"),
      "5 m² à 3",
    ],
    ["Apple Mail's file", `${plain("", "Hi").length}  \n${plain("", "Hi")}<?xml?><plist/>`, "Hi"],
    [
      "a message within its signature",
      email(
        file("smime.p7m", envelopeOf(part("text/plain", "Hi"))).replace(
          "octet-stream",
          "pkcs7-mime",
        ),
      ),
      "Hi",
    ],
  ])("reads %s", async (_kind, message, body) => {
    expect(await read(message)).toMatchObject({
      sections: [{ markdown: `Subject: Plans\n\n${body}` }],
      warnings: [],
    });
  });

  it("reads undeclared headers in the text's encoding, and warns where that is a guess", async () => {
    const message = iconv.encode(`MIME-Version: 1.0\nSubject: Účet\n\n${CZECH}`, "cp1250");
    expect(await text(message)).toBe(`Subject: Účet\n\n${CZECH}`);
    const short = base64("", iconv.encode("1½ cups", "cp1252"));
    expect((await read(short)).warnings).toMatchObject([{ code: "encoding_uncertain" }]);
    const told = await readFile(Buffer.from(short), readerInput("", "eml", { encoding: "cp850" }));
    expect(told).toMatchObject({
      sections: [{ markdown: "Subject: Plans\n\n1¢ cups" }],
      warnings: [],
    });
  });

  it("reads each message of a mailbox, and splits it at no line of text", async () => {
    const separator = "From a@example.com Mon Mar  2 09:00:00 2020\n";
    const first = `${separator}Subject: One\n\n>From me\nFrom here on\nNote: none\n\n`;
    const { format, sections } = await read(
      first + separator + email(file("a.txt", Buffer.from("Rye"))),
    );
    expect(format).toBe("mbox");
    expect(sections).toMatchObject([
      { file: "1.eml", markdown: "Subject: One\n\nFrom me\nFrom here on\nNote: none" },
      { file: "2.eml", markdown: "Subject: Plans" },
      { file: "2.eml/a.txt", markdown: "Rye" },
    ]);
    expect((await read((first + first).replaceAll("\n", "\r"))).sections).toHaveLength(2);
    expect((await read(first)).format).toBe("eml");
  });

  it("reads every file in winmail.dat", async () => {
    const winmail = winmailOf("", {
      "Bestellung März.txt": "Rye",
      "deck.pptx": pptxOf([["Goal"]]),
    });
    expect((await read(email(file("winmail.dat", winmail)))).sections).toMatchObject([
      { markdown: "Subject: Plans" },
      { file: "winmail.dat/Bestellung März.txt", markdown: "Rye" },
      { file: "winmail.dat/deck.pptx", markdown: "# Goal" },
    ]);
  });

  it("takes the HTML body once, or the plain one if that has no text", async () => {
    const message = (html: string) =>
      email(multipart("alternative", part("text/plain", "Plain"), part("text/html", html)));
    expect(await text(message("<h1>Rich</h1>"))).toBe("Subject: Plans\n\n# Rich");
    expect(await text(message("<p></p>"))).toBe("Subject: Plans\n\nPlain");
  });

  it("reads attachments under their names, and names those it cannot read", async () => {
    const parts = [
      part("text/plain", "See these."),
      file("deck.pptx", pptxOf([["Goal"]])),
      file("cut.docx", Buffer.from("PK\x03\x04")),
    ];
    const { sections, warnings } = await read(email(multipart("mixed", ...parts)));
    expect(sections).toMatchObject([
      { markdown: "Subject: Plans\n\nSee these." },
      { file: "deck.pptx", kind: "slide", number: 1, markdown: "# Goal" },
      { file: "cut.docx", markdown: "[Not read (corrupt_file): cut.docx]" },
    ]);
    expect(warnings).toEqual([
      { code: "attachment_not_read", message: expect.stringContaining("In cut.docx: ") },
    ]);
  });

  it("marks a picture within the body, but no tracking pixel", async () => {
    const parts = [
      part(
        "text/html",
        '<img src="cid:logo" alt="Logo"><img src="https://example.com/o" width=1 height=1>',
      ),
      `Content-ID: <logo>\r\n${part("image/png", "x")}`,
    ];
    expect(await read(email(multipart("related", ...parts)))).toMatchObject({
      sections: [{ markdown: "Subject: Plans\n\n<!-- picture: Logo -->" }],
      warnings: [{ code: "images_not_read" }],
    });
  });

  it("reads forwarded messages up to the limit on their depth", async () => {
    const forwarded = (depth: number): string =>
      email(
        depth === 0 ? part("text/plain", "Original") : part("message/rfc822", forwarded(depth - 1)),
      );
    expect((await read(forwarded(8))).sections[8]?.markdown).toContain("Original");
    await expect(read(forwarded(9))).rejects.toThrow("ATTACHE_MAX_EMAIL_DEPTH");
  });

  it("refuses deeply nested parts", async () => {
    let content = part("text/plain", "Deep");
    for (let level = 0; level < 300; level++) content = multipart(`level${level}x`, content);
    await expect(read(email(content))).rejects.toThrow("ATTACHE_MAX_NESTING_DEPTH");
  });

  it("says that it cannot open an encrypted message", async () => {
    const message = email(part("application/pkcs7-mime; smime-type=enveloped-data", "AAAA"));
    await expect(read(message)).rejects.toMatchObject({ code: "encrypted" });
  });
});
