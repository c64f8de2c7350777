import scissorsIcon from "@lucide/icons/icons/scissors";
import type { VNode } from "preact";
import { Icon } from "../controls/icon.tsx";
import { formatCount } from "../format.ts";
import { Markdown } from "../markup/markdown.tsx";
import type { Piece } from "./paginate.ts";

interface SectionTextProps {
  section: Piece;
  isRaw: boolean;
  /** A file that is all one body needs no heading, and its count is already shown. */
  hasHeading: boolean;
}

export function SectionText({ section, isRaw, hasHeading }: SectionTextProps): VNode {
  const { title, marker, tokens, sent, omitted, cutNote } = section;
  const show = (text: string) => (isRaw ? <pre>{text}</pre> : <Markdown text={text} />);
  return (
    <article class="section" aria-label={title} data-section={section.section}>
      {hasHeading && (
        <div class="section-bar row">
          <h3 class="grow clipped">{title}</h3>
          {tokens !== undefined && formatCount(tokens, "token") + (omitted && " before the cut")}
        </div>
      )}
      {isRaw && (sent || !omitted) && <pre class="marker">{marker}</pre>}
      {show(sent)}
      {!sent && !omitted && !cutNote && <small>No text.</small>}
      {cutNote && <pre class="cut-note">{cutNote}</pre>}
      {omitted && (
        <div class="omitted">
          <small class="row">
            <Icon shape={scissorsIcon} /> Over the budget: this is not in the request
          </small>
          {show(omitted)}
        </div>
      )}
    </article>
  );
}
