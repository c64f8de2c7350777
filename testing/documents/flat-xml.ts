import { unzipSync } from "fflate";

/** A document of Word 2003, from the XML within its root. */
export function wordXmlOf(content: string): string {
  return `<?xml version="1.0"?>\n<?mso-application progid="Word.Document"?><w:wordDocument xmlns:w="http://schemas.microsoft.com/office/word/2003/wordml" xmlns:aml="http://schemas.microsoft.com/aml/2001/core" xmlns:v="urn:schemas-microsoft-com:vml" xmlns:wx="http://schemas.microsoft.com/office/word/2003/auxHint">${content}</w:wordDocument>`;
}

/** An Office package as the one XML file that Word can save it as. */
export function flatPackageOf(zipped: Buffer): string {
  const parts = Object.entries(unzipSync(zipped)).map(([name, bytes]) => {
    const xml = String(Buffer.from(bytes)).replace(/<\?xml.*?\?>/, "");
    return `<pkg:part pkg:name="/${name}" pkg:contentType="application/xml"><pkg:xmlData>${xml}</pkg:xmlData></pkg:part>`;
  });
  return `<pkg:package xmlns:pkg="http://schemas.microsoft.com/office/2006/xmlPackage">${parts.join("")}</pkg:package>`;
}
