import xIcon from "@lucide/icons/icons/x";
import type { VNode } from "preact";
import { IconButton } from "../controls/button.tsx";
import { Drawer } from "../controls/drawer.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { useMedia } from "../controls/use-media.ts";
import { headingOf } from "../questions/question-types.ts";
import { CellDetail, type CellDetailProps } from "./cell-detail.tsx";
import { ReviewBar } from "./review-bar.tsx";

/** The active cell: below the grid where both fit, and otherwise over it. */
export function ReviewPanel(props: CellDetailProps): VNode {
  const { table, review } = props;
  const { row, column } = review.active;
  const isBelow = useMedia("(width >= 1000px) and (height >= 620px)");
  const question = table.columns[column];
  const title = [table.rows[row]?.name, question && headingOf(question)]
    .filter(Boolean)
    .join(" · ");
  const close = () => review.run("close");
  const body = (
    <>
      <ErrorNotice error={review.error} />
      <CellDetail {...props} />
    </>
  );
  if (!isBelow)
    return (
      <Drawer title={title} bar={<ReviewBar review={review} />} onClose={close}>
        {body}
      </Drawer>
    );
  return (
    <section class="panel review" aria-label="Review">
      <div class="panel-bar row">
        <h3 class="grow clipped" title={title} aria-live="polite">
          {title}
        </h3>
        <ReviewBar review={review} />
        <IconButton label="Close" icon={xIcon} onClick={close} />
      </div>
      {body}
    </section>
  );
}
