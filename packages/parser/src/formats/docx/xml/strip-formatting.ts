/** Empty elements that are frequent and say nothing about the text. */
const IDLE = `szCs lang b bCs i iCs u spacing jc ind kern noProof webHidden caps smallCaps w rtl cs
  keepNext keepLines widowControl contextualSpacing snapToGrid autoSpaceDE autoSpaceDN
  adjustRightInd textAlignment bidi cnfStyle tcW vAlign noWrap hideMark trHeight cantSplit top left
  bottom right insideH insideV gridCol proofErr bookmarkStart bookmarkEnd lsdException uiPriority
  qFormat rsid semiHidden unhideWhenUsed next link`.split(/\s+/);
const ATTRIBUTES = '(?: [\\w:]+="[^"<]*"){0,12} ?';
const NO_SHADING = 'shd(?= w:val="clear" w:color="auto" w:fill="(?:auto|FFFFFF)")';
/** Fonts, sizes and colours that leave text as it reads. */
const ORDINARY_LOOKS = [
  "rFonts(?![^<>]*(?:[Ss]ymbol|SYMBOL|[Dd]ing|DING|[Ss]orts))",
  'sz(?= w:val="\\d\\d)',
  'color(?= w:val="[^Ff])',
];

const NO_PROPERTIES = /<w:pPr><w:rPr><\/w:rPr><\/w:pPr>|<w:(r|p|tc|tr)Pr(?:\/>|><\/w:\1Pr>)/g;
const BARE_RUN =
  /<w:r(?: w:rsid\w+="\w*"){0,3}><w:t(?: xml:space="preserve")?>([^<]*)<\/w:t><\/w:r>/g;

/**
 * Makes a function that shortens a piece of Word's XML without changing what is read from it. Most
 * tags are formatting, and a pattern drops them several times faster than a parser can skip them.
 * A run with nothing left to say becomes a bare `w:t`, joined to its neighbours.
 */
function stripping(names: string[]): (xml: string) => string {
  const idle = new RegExp(`(?:<w:(?:${names.join("|")})${ATTRIBUTES}/>){1,64}`, "g");
  return (xml) =>
    xml
      .replace(idle, "")
      .replace(NO_PROPERTIES, "")
      .replace(BARE_RUN, "<w:t>$1</w:t>")
      .replaceAll("</w:t><w:t>", "");
}

/** For where ordinary looks may override a style's symbol font, tiny size or white. */
export const stripAllButLooks: (xml: string) => string = stripping([...IDLE, NO_SHADING]);

export const stripFormatting: (xml: string) => string = stripping([
  ...ORDINARY_LOOKS,
  ...IDLE,
  NO_SHADING,
]);
