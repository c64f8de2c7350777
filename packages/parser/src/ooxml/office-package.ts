import { posix } from "node:path";
import { unescape as decodePercents } from "node:querystring";
import type { Limits } from "@attache/protocol/core";
import { NamespaceScope } from "../containers/xml/namespace-scope.ts";
import { walkXml, type XmlHandler } from "../containers/xml/walk-xml.ts";
import { TreeBuilder, type XmlElement } from "../containers/xml/xml-element.ts";
import { ZipArchive } from "../containers/zip/zip-archive.ts";

export interface Relationship {
  /** The last segment of the type's URI, such as `worksheet`: the same in strict files. */
  type: string;
  /** A part's name within the package, or an external address as it is written. */
  target: string;
  external: boolean;
}

/** A part's relationships, by id. */
export type Relationships = ReadonlyMap<string, Relationship>;

/** An Office Open XML package. Part names have no leading slash: `word/document.xml`. */
export class OfficePackage {
  readonly archive: ZipArchive;
  readonly #scope = new NamespaceScope();

  constructor(archive: ZipArchive) {
    this.archive = archive;
  }

  static async open(bytes: Buffer, limits: Limits): Promise<OfficePackage> {
    return new OfficePackage(await ZipArchive.open(bytes, limits));
  }

  /** The document, workbook or presentation; `usualName` serves if no relationship names one. */
  async mainPart(usualName: string): Promise<string> {
    const parts = partsOfType(await this.relationships(""), "officeDocument");
    return parts.find((part) => this.archive.has(part)) ?? usualName;
  }

  /** Streams a part through a handler. A missing part is `corrupt_file`. */
  walk(part: string, handler: XmlHandler): Promise<void> {
    return walkXml(this.archive.stream(part), handler, this.archive.limits, this.#scope);
  }

  /** The root element of a small part, or undefined if there is no such part. */
  async tree(part: string | undefined): Promise<XmlElement | undefined> {
    if (part === undefined || !this.archive.has(part)) return undefined;
    const builder = new TreeBuilder();
    await this.walk(part, builder);
    return builder.root;
  }

  /** The relationships of a part, or of the package itself for `""`. */
  async relationships(part: string): Promise<Relationships> {
    const folder = part.slice(0, part.lastIndexOf("/") + 1);
    const root = await this.tree(`${folder}_rels/${part.slice(folder.length)}.rels`);
    const relationships = new Map<string, Relationship>();
    for (const element of root?.children ?? []) {
      const type = element.attribute("Type") ?? "";
      const target = element.attribute("Target") ?? "";
      const external =
        element.attribute("TargetMode") === "External" || type.endsWith("/hyperlink");
      relationships.set(element.attribute("Id") ?? "", {
        type: type.slice(type.lastIndexOf("/") + 1),
        target: external ? target : this.#resolve(folder, target),
        external,
      });
    }
    return relationships;
  }

  #resolve(folder: string, target: string): string {
    const name = posix.resolve("/", folder, target.replaceAll("\\", "/")).slice(1);
    return this.archive.has(name) ? name : decodePercents(name);
  }
}

/** The names of the parts related in one way, such as `styles`, in the file's order. */
export function partsOfType(relationships: Relationships, type: string): string[] {
  return [...relationships.values()]
    .filter((relationship) => relationship.type === type && !relationship.external)
    .map((relationship) => relationship.target);
}

/** The address that a link's element leads to, unless it is a place in the same file. */
export function linkTarget(
  link: XmlElement | undefined,
  relationships: Relationships | undefined,
): string | undefined {
  const related = link && relationships?.get(link.attribute("r:id") ?? "");
  return related?.external && !related.target.startsWith("#") ? related.target : undefined;
}
