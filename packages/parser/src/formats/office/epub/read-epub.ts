import { decodeXml } from "../../../containers/decode-text.ts";
import { linkedPath } from "../../../containers/member.ts";
import { storedZip } from "../../../containers/zip/stored-zip.ts";
import { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { Block } from "../../../model/blocks.ts";
import { mapRuns } from "../../../model/map-runs.ts";
import type { Tally } from "../../../model/tally.ts";
import type { ReaderInput } from "../../../reading.ts";
import { parseTree } from "../parse-tree.ts";

const PACKAGE_FILE = /^mimetype$|^META-INF\/|\.opf$/i;
/** XHTML may close any element in its opening tag, which HTML would leave open. */
const SELF_CLOSED = /<(?!br\b)([a-z][\w:-]*)(\s[^<>]*)?\/>/gi;

/** A page that is one picture, such as a cover, is usually wrapped in SVG. */
const SVG_IMAGE = /<svg\b[^<>]*>\s*<image\b[^<>]*href=("[^"<>]*")[^<>]*>(?:<\/image>)?\s*<\/svg>/gi;
const IMAGE = /<img\b[^<>]*\bsrc=["']([^"'<>]*)/gi;

/**
 * officeparser finds a book's chapters, their order and any that are missing or locked. It knows no
 * style sheets, where books keep what is raised, struck or hidden, so each is then read as a web page.
 */
export async function readEpub(input: ReaderInput, tally: Tally): Promise<Block[]> {
  const archive = await ZipArchive.open(input.bytes, input.limits);
  const { names } = archive;
  const outline: Record<string, Buffer> = {};
  for (const [index, name] of names.entries())
    outline[name] = PACKAGE_FILE.test(name)
      ? await archive.read(name)
      : Buffer.from(`<p>${index}</p>`);
  const { content } = await parseTree(
    storedZip(outline),
    { fileType: "epub" },
    input.limits,
    tally,
  );
  const chapters: Block[][] = [];
  for (const { children } of content) {
    const name = names[Number(children?.[0]?.text)];
    if (name) chapters.push((await tally.tolerate(readChapter(name, archive, input, tally))) ?? []);
  }
  return chapters.flat();
}

async function readChapter(
  name: string,
  archive: ZipArchive,
  { readMember }: ReaderInput,
  tally: Tally,
): Promise<Block[]> {
  const loadLinked = async (address: string) => {
    const path = linkedPath(name, address);
    return archive.has(path) ? tally.tolerate(archive.read(path)) : undefined;
  };
  const html = decodeXml(await archive.read(name))
    .replace(SVG_IMAGE, "<img src=$1>")
    .replace(SELF_CLOSED, "<$1$2></$1>");
  const images = new Map<string, Buffer>();
  for (const [, address = ""] of html.matchAll(IMAGE)) {
    const image = images.get(address) ?? (await loadLinked(address));
    if (image) images.set(address, image);
  }
  const { parts, warnings } = await readMember(Buffer.from(html), name, {
    bodyFormat: "html",
    images,
    loadLinked,
  });
  tally.passOn(warnings);
  const blocks = parts.flatMap((part) => (part.kind === "file" ? [] : part.blocks));
  // Links to other chapters lead nowhere in the text.
  return mapRuns(blocks, (run) =>
    run.link && !URL.canParse(run.link) ? { ...run, link: undefined } : run,
  );
}
