import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** Names that fonts still use and Adobe's list for new fonts has dropped, then TeX's own. */
const OTHER_NAMES = `fi fi ff ff fl fl ffi ffi ffl ffl nbspace \u00a0 nonbreakingspace \u00a0
  sfthyphen - softhyphen - onesuperior ¹ twosuperior ² threesuperior ³ middot · Ohm Ω dotlessj ȷ
  Delta Δ Omega Ω mu μ apple \uf8ff registerserif ® registersans ® copyrightserif © copyrightsans ©
  trademarkserif ™ trademarksans ™ Scommaaccent Ș scommaaccent ș Tcommaaccent Ț tcommaaccent ț
  epsilon1 ϵ pi1 ϖ rho1 ϱ lscript ℓ prime ′ bardbl ‖ angbracketleft ⟨ angbracketright ⟩ mapsto ↦
  negationslash \u0338 vector \u20d7 hat ˆ star ⋆ triangle △ square □ squaresolid ■ check ✓ owner ∋
  lessmuch ≪ greatermuch ≫ similarequal ≃ minusplus ∓ circledot ⊙ circleminus ⊖ openbullet ◦
  floorleft ⌊ floorright ⌋ ceilingleft ⌈ ceilingright ⌉ latticetop ⊤ turnstileleft ⊢ precedes ≺
  follows ≻ diamondmath ⋄ lessorsimilar ≲ greaterorsimilar ≳ lessorequalslant ⩽ planckover2pi1 ℏ
  greaterorequalslant ⩾ triangleleft ◁ triangleright ▷ contintegral ∮ visiblespace ␣ flat ♭ sharp ♯
  Rfractur ℜ Ifractur ℑ subsetnoteql ⊊ supersetnoteql ⊋ notparallel ∦ notexistential ∄ measuredangle ∡
  vextendsingle | vextenddouble ‖ brace ⎪ coproduct ∐ unionsq ⊔ intersectionsq ⊓ unionmulti ⊎ wreathproduct ≀`;
/** What TeX and expert fonts add to a name for another size or form of the same character. */
const VARIANT = /(?:[bB]igg?|display|text|wide(?:r|st)?|oldstyle|small|tp|bt|ex|mid)$/;
/** Pieces from which TeX builds a long brace or a hooked arrow. They say nothing themselves. */
const PIECE = /^(?:bracehtip|arrowhook)/;

let texts: Map<string, string> | undefined;

function load(): Map<string, string> {
  const list: { glyphName: string; unicodeValue: string }[] = require("aglfn");
  const loaded = new Map(
    list.map(({ glyphName, unicodeValue }) => [glyphName, fromHex(unicodeValue)]),
  );
  for (const [, name = "", text = ""] of OTHER_NAMES.matchAll(/(\w+) ([^ \n]+)/g))
    loaded.set(name, text);
  return loaded;
}

const fromHex = (digits: string): string => String.fromCodePoint(Number.parseInt(digits, 16));

function textOfPart(name: string): string | undefined {
  texts ??= load();
  if (PIECE.test(name)) return "";
  if (/^uni(?:[\dA-F]{4})+$/i.test(name)) return name.slice(3).replace(/.{4}/g, fromHex);
  if (/^u(?:[\dA-F]|10)?[\dA-F]{4}$/.test(name)) return fromHex(name.slice(1));
  return texts.get(name) ?? texts.get(name.replace(VARIANT, ""));
}

/** The text that a glyph's name stands for: `Aacute`, `uni20AC`, `f_i`, `one.sups`. */
export function textOfGlyphName(name: string): string | undefined {
  const parts = name.replace(/\..*/s, "").split("_").map(textOfPart);
  return parts.includes(undefined) ? undefined : parts.join("");
}
