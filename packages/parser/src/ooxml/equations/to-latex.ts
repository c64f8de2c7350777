import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { ACCENTS, functionCommand, joinLatex, latexOfText } from "./latex-symbols.ts";

const ALPHABETS = new Map([
  ["double-struck", "\\mathbb"],
  ["script", "\\mathcal"],
  ["fraktur", "\\mathfrak"],
]);

/** The LaTeX of Office math: an `m:oMath`, an `m:oMathPara`, or any element that holds them. */
export function toLatex(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith("Pr") || isDeleted(element)) return "";
  const convert = CONVERTERS.get(element.name);
  return convert ? convert(element) : joinLatex(element.children.map(toLatex));
}

const CONVERTERS = new Map(
  Object.entries<(element: XmlElement) => string>({
    "m:oMathPara": (element) => element.children.map(toLatex).filter(Boolean).join(" \\\\ "),
    "m:r": run,
    "w:r": run,
    "w:t": run,
    "m:f": fraction,
    "m:sSup": (element) => base(element) + script("^", element, "m:sup"),
    "m:sSub": (element) => base(element) + script("_", element, "m:sub"),
    "m:sSubSup": (element) => base(element) + scripts(element),
    "m:sPre": (element) => `{}${scripts(element)}${part(element)}`,
    "m:rad": radical,
    "m:nary": (element) =>
      joinLatex([latexOfText(setting(element, "m:chr") || "∫"), scripts(element), part(element)]),
    "m:d": delimited,
    "m:func": (element) => joinLatex([part(element, "m:fName"), `{${part(element)}}`]),
    "m:limLow": (element) => limit(element, "_", "\\underset"),
    "m:limUpp": (element) => limit(element, "^", "\\overset"),
    "m:acc": accent,
    "m:bar": (element) =>
      `\\${setting(element, "m:pos") === "top" ? "over" : "under"}line{${part(element)}}`,
    "m:groupChr": groupCharacter,
    "m:borderBox": (element) => `\\boxed{${part(element)}}`,
    "m:phant": (element) =>
      /^(?:0|off|false)$/.test(setting(element, "m:show") ?? "") ? "" : part(element),
    "m:m": (element) =>
      environment(
        "matrix",
        element.childrenNamed("m:mr").map((row) => parts(row).join(" & ")),
      ),
    "m:eqArr": (element) =>
      environment(
        "aligned",
        parts(element).map((row) => row.replaceAll("\\&", "&")),
      ),
  }),
);

function isDeleted(element: XmlElement): boolean {
  return element.name === "w:del" || element.name === "w:moveFrom";
}

function part(element: XmlElement, name = "m:e"): string {
  return toLatex(element.child(name));
}

function parts(element: XmlElement): string[] {
  return element.childrenNamed("m:e").map(toLatex);
}

function setting(element: XmlElement, name: string): string | undefined {
  const property = element.child(`${element.name}Pr`)?.child(name);
  return property && (property.attribute("m:val") ?? "");
}

function runText(element: XmlElement): string {
  if (isDeleted(element)) return "";
  return /^[mw]:t$/.test(element.name) ? element.text : element.children.map(runText).join("");
}

function run(element: XmlElement): string {
  const text = runText(element);
  if (text === "") return "";
  if (element.name !== "m:r" || setting(element, "m:nor") !== undefined) {
    return `\\text{${text.replace(/[{}$%#&_]/g, "\\$&")}}`;
  }
  const alphabet = ALPHABETS.get(setting(element, "m:scr") ?? "");
  if (alphabet) return `${alphabet}{${latexOfText(text)}}`;
  return (setting(element, "m:sty") === "p" && functionCommand(text)) || latexOfText(text);
}

function base(element: XmlElement): string {
  const latex = part(element);
  return /^(?:.|\d+|\\[a-zA-Z]+)$/u.test(latex) ? latex : `{${latex}}`;
}

function script(sign: string, element: XmlElement, name: string): string {
  const latex = part(element, name);
  return latex && `${sign}{${latex}}`;
}

function scripts(element: XmlElement): string {
  return script("_", element, "m:sub") + script("^", element, "m:sup");
}

function fraction(element: XmlElement): string {
  const [above, below] = [part(element, "m:num"), part(element, "m:den")];
  if (setting(element, "m:type") === "noBar") return `{${above} \\atop ${below}}`;
  return `\\frac{${above}}{${below}}`;
}

function radical(element: XmlElement): string {
  const degree = part(element, "m:deg");
  return `\\sqrt${degree && `[${degree}]`}{${part(element)}}`;
}

function delimited(element: XmlElement): string {
  const opening = latexOfText(setting(element, "m:begChr") ?? "(");
  const closing = latexOfText(setting(element, "m:endChr") ?? ")");
  const separator = latexOfText(setting(element, "m:sepChr") ?? "|");
  const content = joinLatex(
    parts(element)
      .flatMap((latex) => [separator, latex])
      .slice(1),
  );
  if (opening && closing && !/\\(?:frac|begin|atop)/.test(content))
    return joinLatex([opening, content, closing]);
  return joinLatex([`\\left${opening || "."}`, content, `\\right${closing || "."}`]);
}

function limit(element: XmlElement, sign: string, command: string): string {
  const latex = part(element);
  const operator = /^\\[a-z]+$|^\\(?:over|under)brace/.test(latex) ? latex : functionCommand(latex);
  if (operator) return operator + script(sign, element, "m:lim");
  return `${command}{${part(element, "m:lim")}}{${latex}}`;
}

function accent(element: XmlElement): string {
  const character = setting(element, "m:chr") || "\u0302";
  return `${ACCENTS.get(character) ?? `\\overset{${latexOfText(character)}}`}{${part(element)}}`;
}

function groupCharacter(element: XmlElement): string {
  const character = setting(element, "m:chr") || "⏟";
  const side = setting(element, "m:pos") === "top" ? "over" : "under";
  const command = "⏟⏞".includes(character) ? "brace" : `set{${latexOfText(character)}}`;
  return `\\${side}${command}{${part(element)}}`;
}

function environment(name: string, rows: string[]): string {
  return `\\begin{${name}}${rows.join(" \\\\ ")}\\end{${name}}`;
}
