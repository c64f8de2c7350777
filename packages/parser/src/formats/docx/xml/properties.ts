import { isOn, type XmlElement } from "../../../containers/xml/xml-element.ts";

/** The `w:val` of a child, which is how Word stores most properties. */
export function textProperty(parent: XmlElement | undefined, name: string): string | undefined {
  return parent?.child(name)?.attribute("w:val");
}

export function integerProperty(parent: XmlElement | undefined, name: string): number | undefined {
  return integerOf(textProperty(parent, name));
}

/** A switch is on when it is present without a value. Undefined leaves it to the style. */
export function switchProperty(parent: XmlElement | undefined, name: string): boolean | undefined {
  const element = parent?.child(name);
  return element && isOn(element.attribute("w:val") ?? "on");
}

export function integerOf(value: string | undefined): number | undefined {
  const integer = Number.parseInt(value ?? "", 10);
  return Number.isSafeInteger(integer) ? integer : undefined;
}
