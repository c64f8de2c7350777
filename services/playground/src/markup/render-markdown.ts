import DOMPurify from "dompurify";
import { Marked } from "marked";
import { markQuote, QUOTE_START } from "./mark-quote.ts";

/** The only HTML that the parsers write. Any other is a document's own text. */
const PARSER_TAG = /^(?:<br>|<\/?su[bp]>)/;
const PARSER_ESCAPE = /^\\[-#>|`~=[\]]/;

const ALLOWED_TAGS =
  "a blockquote br code del h1 h2 h3 h4 h5 h6 li ol p pre sub sup table tbody td th thead tr ul";

// Whatever Markdown would hide or fetch stays visible as text, since the model reads it too.
const marked = new Marked({
  breaks: true,
  tokenizer: {
    html: () => undefined,
    def: () => undefined,
    // The parsers write none of these, so their characters are the file's own: 2*3*4, __init__.
    emStrong: () => undefined,
    codespan: () => undefined,
    autolink: () => undefined,
    hr: () => undefined,
    del: (source) => (source.startsWith("~~") ? false : undefined),
    escape: (source) => (PARSER_ESCAPE.test(source) ? false : undefined),
    tag: (source) => (PARSER_TAG.test(source) ? false : undefined),
  },
  renderer: {
    // An entity is the file's text too.
    text: (token) =>
      "tokens" in token && token.tokens
        ? false
        : token.text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`),
    image({ raw }) {
      return this.text({ type: "text", raw, text: raw });
    },
    checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
    // Markdown would count on from the first item, and so renumber a document's clauses.
    listitem({ raw, tokens }) {
      const number = /^\s*(\d+)/.exec(raw)?.[1];
      return `<li${number ? ` value="${number}"` : ""}>${this.parser.parse(tokens)}</li>`;
    },
  },
});

/** A document's Markdown as elements that can neither run nor load anything. */
export function renderMarkdown(markdown: string): Node | string {
  const fragment = DOMPurify.sanitize(marked.parse(markdown, { async: false }), {
    ALLOWED_TAGS: ALLOWED_TAGS.split(" "),
    ALLOWED_ATTR: ["href", "value"],
    ALLOWED_URI_REGEXP: /^(?:https?|mailto):/i,
    RETURN_DOM_FRAGMENT: true,
  });
  if (!fragment) return markdown;
  for (const link of fragment.querySelectorAll("a")) {
    Object.assign(link, { target: "_blank", rel: "noreferrer", title: link.href });
  }
  // A wide table scrolls, which a keyboard can do only once it has the focus.
  for (const table of fragment.querySelectorAll("table")) table.tabIndex = 0;
  if (markdown.includes(QUOTE_START)) markQuote(fragment);
  return fragment;
}
