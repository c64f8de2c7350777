import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type AnswerTable, type Cell, markAt } from "./answer-table.ts";
import type { Sort } from "./arrange-rows.ts";
import { AnswerCell, ColumnHeading, RowHeading } from "./grid-cells.tsx";
import { moveByKey } from "./move-by-key.ts";

/** In pixels. Rows are all this high, so only those in view need be drawn. */
const ROW_HEIGHT = 66;
const SPARE_ROWS = 3;

/** A new object brings its cell into view, even if that is the same cell. */
export type ActiveCell = Cell & { takesFocus?: boolean };

interface AnswerGridProps {
  table: AnswerTable;
  /** The indexes of the rows to show. */
  shown: number[];
  sort: Sort | undefined;
  active: ActiveCell;
  isOpen: boolean;
  /** What a cell with no answer says. */
  blank: string;
  onMove(cell: Cell): void;
  onPress(cell: Cell): void;
}

function Spacer({ rows }: { rows: number }): VNode {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: an empty row takes no focus.
  return <tr aria-hidden="true" style={{ height: `${rows * ROW_HEIGHT}px` }} />;
}

export function AnswerGrid(props: AnswerGridProps): VNode {
  const { table, shown, sort, active, isOpen, blank, onMove, onPress } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const columns = [-1, ...table.columns.keys()];
  // The grid is one stop for the Tab key: the active cell, or a heading if that is filtered out.
  const position = shown.indexOf(active.row);
  const stopRow = shown[position] ?? -1;

  const first = Math.max(0, topRow - SPARE_ROWS);
  const end = Math.min(shown.length, topRow + Math.ceil(innerHeight / ROW_HEIGHT) + SPARE_ROWS);
  const inView = Array.from({ length: end - first }, (_, at) => first + at);
  // The active row is always drawn, so that scrolling never takes the focus away.
  const drawn = [...new Set([...inView, position])].filter((at) => at >= 0).sort((a, b) => a - b);

  useLayoutEffect(() => {
    const stop = scroller.current?.querySelector<HTMLElement>('[tabindex="0"]');
    if (active.takesFocus) stop?.focus({ preventScroll: true });
    if (active.takesFocus || isOpen) stop?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [active]);

  function move(event: KeyboardEvent): void {
    const size = { rows: shown.length, columns: table.columns.length };
    const to = moveByKey(event, { row: position, column: active.column }, size);
    if (!to) return;
    event.preventDefault();
    onMove({ row: shown[to.row] ?? -1, column: to.column });
  }

  function button(cell: Cell) {
    const isStop = cell.row === stopRow && cell.column === active.column;
    return {
      class: "cell",
      tabIndex: isStop ? 0 : -1,
      "aria-current": isStop && isOpen ? true : undefined,
      onKeyDown: move,
      onClick: () => onPress(cell),
    };
  }

  const heading = (column: number) => {
    const direction = sort?.column === column ? sort.direction : undefined;
    return (
      <th key={column} scope="col" aria-sort={direction}>
        <button type="button" title={table.questions[column]} {...button({ row: -1, column })}>
          <ColumnHeading {...{ table, column, direction }} />
        </button>
      </th>
    );
  };

  const line = (at: number, row = shown[at] ?? 0) => (
    <tr key={row} aria-rowindex={at + 2}>
      <th scope="row">
        <button type="button" title={table.rows[row]?.name} {...button({ row, column: -1 })}>
          <RowHeading {...{ table, row }} />
        </button>
      </th>
      {table.columns.map((_, column) => (
        <td key={column} data-mark={markAt(table, { row, column })}>
          <button type="button" {...button({ row, column })}>
            <AnswerCell {...{ table, blank }} cell={{ row, column }} />
          </button>
        </td>
      ))}
    </tr>
  );

  return (
    <div
      ref={scroller}
      class="grid"
      style={{ "--row-height": `${ROW_HEIGHT}px`, "--columns": String(table.columns.length) }}
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <table aria-rowcount={shown.length + 1}>
        <thead>
          <tr aria-rowindex={1}>{columns.map(heading)}</tr>
        </thead>
        <tbody>
          {drawn.flatMap((at, index) => {
            const gap = at - (drawn[index - 1] ?? -1) - 1;
            return gap > 0 ? [<Spacer key={`before ${at}`} rows={gap} />, line(at)] : line(at);
          })}
          <Spacer rows={shown.length - 1 - (drawn.at(-1) ?? -1)} />
        </tbody>
      </table>
    </div>
  );
}
