/** Private characters, which carry a place in the Markdown through the renderer. */
export const QUOTE_START = "\uf8f0";
export const QUOTE_END = "\uf8f1";

/** Wraps the text between those two in `mark` elements, however many cells or lines it spans. */
export function markQuote(root: Node): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  let isInside = false;
  for (const node of nodes) {
    const pieces = node.data.split(/([\uf8f0\uf8f1])/);
    if (pieces.length === 1 && !(isInside && node.data.trim())) continue;
    const replacement = pieces.flatMap((piece) => {
      if (piece === QUOTE_START || piece === QUOTE_END) {
        isInside = piece === QUOTE_START;
        return [];
      }
      if (!isInside || piece === "") return piece;
      return Object.assign(document.createElement("mark"), { textContent: piece });
    });
    node.replaceWith(...replacement);
  }
}
