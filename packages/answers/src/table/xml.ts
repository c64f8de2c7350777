export const HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SCHEMAS = "http://schemas.openxmlformats.org";
export const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
export const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;

export function escapeXml(text: string): string {
  return text
    .toWellFormed()
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(
      /_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]|[\ufffe\uffff]/giu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    );
}

export const textXml = (text: string): string => `<t xml:space="preserve">${escapeXml(text)}</t>`;

export function relationsXml(...relations: [type: string, target: string][]): string {
  const entries = relations.map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `${HEAD}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join("")}</Relationships>`;
}
