import type { VNode } from "preact";
import { formatNumber } from "../format.ts";
import { runsOf } from "./runs-of.ts";
import type { ShownSection } from "./split-sections.ts";

const SHARES = { all: "Seen whole", part: "Seen in part", none: "Not seen" };
type Share = keyof typeof SHARES;
const KEPT = ["all", "part"] as const;

function shareOf({ sent, omitted }: ShownSection): Share {
  return !omitted ? "all" : sent ? "part" : "none";
}

/** A square for each page, slide or sheet: full, half full or empty, as the model gets to see it. */
export function PageMap(props: { sections: ShownSection[]; onOpen(at: number): void }): VNode {
  const places = [...props.sections.entries()].filter(([, each]) => each.marker || each.tokens);
  const counts = Object.groupBy(places, ([, section]) => shareOf(section));
  return (
    <section class="stack tight" aria-label="What the model sees">
      <div class="page-map">
        {places.map(([at, section]) => {
          const label = `${section.title}: ${SHARES[shareOf(section)].toLowerCase()}`;
          return (
            <button
              key={at}
              type="button"
              // The keyboard has the numbers below instead of a stop for each.
              tabIndex={-1}
              class="square"
              data-share={shareOf(section)}
              title={label}
              aria-label={label}
              onClick={() => props.onOpen(at)}
            />
          );
        })}
      </div>
      <small class="row wrap">
        {(Object.keys(SHARES) as Share[]).map((share) => (
          <span key={share} class="row tight">
            <span class="square" data-share={share} />
            {SHARES[share]}: {formatNumber(counts[share]?.length ?? 0)}
          </span>
        ))}
      </small>
      {Object.keys(counts).length > 1 &&
        KEPT.map(
          (share) =>
            counts[share] && (
              <nav key={share} class="page-runs row wrap" aria-label={SHARES[share]}>
                <small>{SHARES[share]}:</small>
                {runsOf(counts[share]).map(({ title, at }) => (
                  <button key={at} type="button" class="link" onClick={() => props.onOpen(at)}>
                    {title}
                  </button>
                ))}
              </nav>
            ),
        )}
    </section>
  );
}
