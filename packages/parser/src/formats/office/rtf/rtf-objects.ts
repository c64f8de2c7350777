import { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Picture, Run } from "../../../model/blocks.ts";
import { heldImage } from "../../../model/held-image.ts";
import { drawField, fieldName } from "../../../ooxml/word-fields.ts";
import { type Group, groupsIn, isGroup, numberIn } from "./parse-rtf.ts";
import type { RtfDefinitions } from "./rtf-definitions.ts";

const TWIPS_PER_POINT = 20;
/** A form field's state where it has not been set. */
const UNSET = 25;

/** A property of a shape or a picture. */
export function propertyOf(
  shape: Group,
  name: string,
  definitions: RtfDefinitions,
): Group | undefined {
  const property = groupsIn(shape, "sp").find(
    (each) => definitions.textOf(groupsIn(each, "sn")[0]).trim() === name,
  );
  return groupsIn(property, "sv")[0];
}

/** `frame` is the picture itself, or a shape, which states a size of its own. */
export function pictureOf(picture: Group, frame: Group, definitions: RtfDefinitions): Picture {
  const side = (goal: string, scale: string, from: string, to: string): number | undefined => {
    const shown = (numberIn(frame, to) ?? Number.NaN) - (numberIn(frame, from) ?? 0);
    const own = ((numberIn(picture, goal) ?? 0) * (numberIn(picture, scale) ?? 100)) / 100;
    return (shown || own) / TWIPS_PER_POINT || undefined;
  };
  const [binary] = groupsIn(picture, "bin");
  const data = (binary ?? picture).items.filter((item) => typeof item === "string").join("");
  return {
    kind: "picture",
    ...heldImage(
      binary ? Buffer.from(data, "latin1") : Buffer.from(data.replaceAll(" ", ""), "hex"),
    ),
    alternativeText: definitions.textOf(propertyOf(frame, "wzDescription", definitions)),
    width: side("picwgoal", "picscalex", "shpleft", "shpright"),
    height: side("pichgoal", "picscaley", "shptop", "shpbottom"),
  };
}

/** What Word draws for a field that stores no result; undefined for a box that was saved without its state. */
export function drawnField(
  field: Group,
  code: string,
  definitions: RtfDefinitions,
): Run[] | undefined {
  const [form] = groupsIn(field, "formfield");
  if (!form && fieldName(code) === "FORMCHECKBOX") return undefined;
  const result = numberIn(form, "ffres") ?? UNSET;
  const state = result === UNSET ? (numberIn(form, "ffdefres") ?? 0) : result;
  return drawField(code, {
    checked: state === 1,
    choice: definitions.textOf(groupsIn(form, "ffl")[state]),
  });
}

/** An equation's groups are the elements that DOCX has, with `m` for `m:`. */
export function mathElement(group: Group, definitions: RtfDefinitions): XmlElement {
  const name = `m:${group.name.slice(1)}`;
  const own = definitions.textOf({ ...group, items: group.items.filter((item) => !isGroup(item)) });
  const element = new XmlElement(name, { "m:val": own.trim().replaceAll("&", "&amp;") });
  if (name === "m:r")
    element.children.push(
      Object.assign(new XmlElement("m:t"), { text: definitions.textOf(group) }),
    );
  else element.children.push(...mathChildren(group, definitions));
  return element;
}

/** Groups that only hold formatting stand between them. */
function mathChildren(group: Group, definitions: RtfDefinitions): XmlElement[] {
  return group.items.filter(isGroup).flatMap((inner) => {
    if (inner.name === "mmathPict") return [];
    const word = inner.items.find(
      (item) => typeof item === "object" && !isGroup(item) && item.word === "mr",
    );
    const named = word ? { ...inner, name: "mr" } : inner;
    return named.name.startsWith("m")
      ? mathElement(named, definitions)
      : mathChildren(inner, definitions);
  });
}
