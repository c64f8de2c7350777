/** Empty elements that are frequent and say nothing about the text. */
const IDLE = `sz szCs lang b bCs i iCs u color spacing jc ind shd highlight kern noProof webHidden
  caps smallCaps w position rtl cs keepNext keepLines widowControl contextualSpacing snapToGrid
  autoSpaceDE autoSpaceDN adjustRightInd textAlignment bidi cnfStyle tcW vAlign noWrap hideMark
  trHeight cantSplit top left bottom right insideH insideV gridCol proofErr bookmarkStart
  bookmarkEnd lastRenderedPageBreak lsdException uiPriority qFormat rsid semiHidden unhideWhenUsed
  next link`.split(/\s+/);
const ATTRIBUTES = '(?: [\\w:]+="[^"<]*"){0,12} ?';
const TEXT_FONTS = 'rFonts(?![^<>]* w:ascii="(?:[Ss][Yy][Mm]|[Ww](?:[Ii][Nn]|[Ee][Bb])))';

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

/** For where a text font may override a symbol font that a style gives. */
export const stripAllButFonts: (xml: string) => string = stripping(IDLE);

export const stripFormatting: (xml: string) => string = stripping([TEXT_FONTS, ...IDLE]);
