import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { maskSecrets } from "./mask-secrets.ts";

const KEY = "sk-ab/sk-abc+123";
const masked = (statusCode: number, chunks: string[], secret = KEY) =>
  text(
    maskSecrets({ statusCode, body: Readable.from(chunks.map((chunk) => Buffer.from(chunk))) }, [
      secret,
    ]),
  );

it.each([KEY, "sk-ab\\/sk-abc+123", "sk-ab%2Fsk-abc%2B123"])(
  "masks %s wherever the chunks end",
  async (spelling) => {
    const body = `sk-${spelling} and sk-a`;
    for (let at = 0; at <= body.length; at++) {
      expect(await masked(200, [body.slice(0, at), body.slice(at)])).toBe(
        `sk-${"*".repeat(spelling.length)} and sk-a`,
      );
    }
  },
);

it("masks a key that is an ordinary word only in an error", async () => {
  expect(await masked(401, ["a password"], "password")).toBe("a ********");
  expect(await masked(200, ["a password"], "password")).toBe("a password");
});
