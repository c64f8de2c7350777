import type { Evidence } from "@attache/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { centreInPanel } from "../controls/centre-in-panel.ts";
import { PanelBody } from "../controls/panel.tsx";
import { answerCellOf, type SheetRows } from "./sheet-rows.ts";

interface SheetExcerptProps {
  sheet: SheetRows;
  passage: Evidence;
  /** The answer, whose cell is marked. */
  value: unknown;
}

export function SheetExcerpt({ sheet, passage, value }: SheetExcerptProps): VNode {
  const { letters, header, rows } = sheet;
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => centreInPanel(table.current?.querySelector("mark")), [sheet]);
  return (
    <section class="pane" aria-label="The sheet">
      <div class="pane-bar row">
        <h4 class="clipped">Sheet {passage.location?.sheet}</h4>
      </div>
      <PanelBody class="sheet">
        <table ref={table} class="plain-table">
          <thead>
            {letters && (
              <tr class="letters">
                {["", ...letters].map((letter) => (
                  <td key={letter}>{letter}</td>
                ))}
              </tr>
            )}
            <tr>
              <th scope="row">{header.number}</th>
              {header.cells.map((text, at) => (
                <th key={at} scope="col" dir="auto">
                  {text}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells, isQuoted }) => {
              const marked = isQuoted
                ? answerCellOf({ header: header.cells, cells }, { column: passage.column, value })
                : -1;
              return (
                <tr key={number} aria-current={isQuoted ? true : undefined}>
                  <th scope="row">{number}</th>
                  {cells.map((text, at) => (
                    <td key={at} dir="auto">
                      {at === marked ? <mark>{text}</mark> : text}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </PanelBody>
    </section>
  );
}
