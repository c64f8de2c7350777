import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";
import { formatCount, formatNumber } from "../format.ts";
import type { Filter } from "./answer-table.ts";
import { MARKS, Status } from "./marks.tsx";

interface FilterBarProps {
  counts: Partial<Record<Filter, number>>;
  filter: Filter | undefined;
  onFilter(filter: Filter | undefined): void;
}

export function FilterBar({ counts, filter, onFilter }: FilterBarProps): VNode {
  const present = (Object.keys(MARKS) as Filter[]).filter(
    (each) => counts[each] || each === filter,
  );
  return (
    <fieldset class="filters row wrap tight" aria-label="Show only the rows with">
      {present.map((each) => {
        const count = counts[each] ?? 0;
        return (
          <Button
            key={each}
            look="quiet"
            aria-pressed={each === filter}
            onClick={() => onFilter(each === filter ? undefined : each)}
          >
            <Status mark={each} />{" "}
            {each === "unreadable" ? formatCount(count, "file") : formatNumber(count)}
          </Button>
        );
      })}
    </fieldset>
  );
}
