import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { centreInPanel } from "../controls/centre-in-panel.ts";
import { Picker } from "../controls/choice.tsx";
import { Pager } from "../controls/pager.tsx";
import { QUOTE_START } from "../markup/mark-quote.ts";
import { PageMap } from "./page-map.tsx";
import { paginate } from "./paginate.ts";
import { SectionText } from "./section-text.tsx";
import type { ShownSection } from "./split-sections.ts";

const CHARACTERS_A_SCREEN = 40_000;

interface PagedTextProps {
  sections: ShownSection[];
  isRaw?: boolean;
  hasMap?: boolean;
}

/** A file's text, a screen at a time. It opens at the quote, if one is marked. */
export function PagedText({ sections, isRaw = false, hasMap }: PagedTextProps): VNode {
  const screens = useMemo(() => paginate(sections, CHARACTERS_A_SCREEN), [sections]);
  const quoted = screens.findIndex((each) => each.some(({ sent }) => sent.includes(QUOTE_START)));
  const [place, setPlace] = useState<{ screen: number; section?: number }>();
  const at = Math.min(place?.screen ?? Math.max(quoted, 0), screens.length - 1);
  const pieces = screens[at] ?? [];
  const host = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const selector = `[data-section="${place?.section ?? pieces[0]?.section}"]`;
    if (place) host.current?.querySelector(selector)?.scrollIntoView();
    else centreInPanel(host.current?.querySelector("mark"));
  }, [place]);

  function open(section: number): void {
    const screen = screens.findIndex((each) => each.some((piece) => piece.section === section));
    setPlace({ screen, section });
  }

  const quotedSection = pieces.find(({ sent }) => sent.includes(QUOTE_START))?.section;
  return (
    <div ref={host} class="stack">
      {hasMap && <PageMap sections={sections} onOpen={open} />}
      {(sections.length > 1 || screens.length > 1) && (
        <div class="text-bar row wrap spread">
          {sections.length > 1 && (
            <Picker
              label="Go to"
              names={sections.map(({ title }) => title)}
              at={place?.section ?? quotedSection ?? pieces[0]?.section}
              onPick={open}
            />
          )}
          <Pager
            noun="Screen"
            at={at}
            count={screens.length}
            onMove={(screen) => setPlace({ screen })}
          />
        </div>
      )}
      {pieces.map((piece, index) => (
        <SectionText
          key={`${at} ${index}`}
          section={piece}
          isRaw={isRaw}
          hasHeading={sections.length > 1 || piece.title !== "Text"}
        />
      ))}
    </div>
  );
}
