import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface RowsEditor<Row, Host> {
  /** For the element whose children are the rows. */
  host: RefObject<Host | null>;
  edit(at: number, change: Partial<Row>): void;
  insert(at: number, added: Row[], replaced?: number): void;
  remove(at: number): void;
}

/** Edits the rows of a form, and brings the focus to a new row, or to a removed one's neighbour. */
export function useRows<Row, Host extends HTMLElement>(
  rows: Row[],
  onChange: (rows: Row[]) => void,
): RowsEditor<Row, Host> {
  const host = useRef<Host>(null);
  const focusAt = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    if (focusAt.current === undefined) return;
    const row = host.current?.children[Math.min(focusAt.current, rows.length - 1)];
    row?.querySelector<HTMLElement>("input, select, textarea")?.focus();
    focusAt.current = undefined;
  }, [rows]);
  return {
    host,
    edit: (at, change) => onChange(rows.with(at, { ...(rows[at] as Row), ...change })),
    insert(at, added, replaced = 0) {
      focusAt.current = at + added.length - 1;
      onChange(rows.toSpliced(at, replaced, ...added));
    },
    remove(at) {
      focusAt.current = at;
      onChange(rows.toSpliced(at, 1));
    },
  };
}
