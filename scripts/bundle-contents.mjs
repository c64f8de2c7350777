// Says which libraries a bundle holds: to people by their licences, and to scanners in CycloneDX.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readManifest, root } from "./workspace.mjs";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The packages of which something is in esbuild's output, or among the files that were copied. */
export function librariesIn({ outputs }, copiedFiles = []) {
  const files = Object.values(outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  );
  const folders = new Set(
    [...files, ...copiedFiles].flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []),
  );
  const libraries = [...folders].map((folder) => ({ ...readManifest(folder), folder }));
  const byUrl = new Map(libraries.map((library) => [packageUrl(library), library]));
  return [...byUrl.keys()].sort().map((url) => byUrl.get(url));
}

export function writeLicences(file, libraries) {
  const entries = libraries.map(({ name, version, license, folder }) => {
    const texts = readdirSync(join(root, folder))
      .filter((each) => /^(licen[cs]e|notice)/i.test(each))
      .map((each) => readFileSync(join(root, folder, each), "utf8"));
    return [`== ${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  writeFileSync(file, entries.join("\n\n\n"));
}

function packageUrl({ name, version }) {
  return `pkg:npm/${name.replace("@", "%40")}@${encodeURIComponent(version)}`;
}

function componentOf(library, type) {
  const { name, version, license } = library;
  const purl = packageUrl(library);
  return { type, name, version, purl, ...(license && { licenses: [{ expression: license }] }) };
}

/** Takes each bundle's libraries by its name. The file has no date, so equal builds are equal. */
export function writeBillOfMaterials(file, bundles) {
  const components = new Map();
  for (const [bundle, libraries] of Object.entries(bundles)) {
    for (const library of libraries) {
      const component = componentOf(library, "library");
      const { properties = [] } = components.get(component.purl) ?? {};
      properties.push({ name: "attache:bundle", value: bundle });
      components.set(component.purl, { ...component, properties });
    }
  }
  const bill = {
    bomFormat: "CycloneDX",
    specVersion: "1.5",
    version: 1,
    metadata: { component: componentOf(readManifest("."), "application") },
    components: [...components.values()],
  };
  writeFileSync(file, `${JSON.stringify(bill, null, 2)}\n`);
}
