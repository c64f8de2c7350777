import type { XmlHandler } from "./walk-xml.ts";
import type { TreeBuilder, XmlElement } from "./xml-element.ts";

/** Hears most elements event by event, and gets the small ones that it picks as whole trees. */
export interface TreePicker extends Partial<XmlHandler> {
  pick(name: string): TreeBuilder | false;
  take(element: XmlElement): void;
}

export function pickTrees(picker: TreePicker): XmlHandler {
  let tree: TreeBuilder | false = false;
  return {
    open(name, attributes) {
      tree ||= picker.pick(name);
      return (tree || picker).open?.(name, attributes);
    },
    text: (text) => (tree || picker).text?.(text),
    close(name) {
      (tree || picker).close?.(name);
      if (!tree || tree.current) return;
      picker.take(tree.root as XmlElement);
      tree = false;
    },
  };
}
