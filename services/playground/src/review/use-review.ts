import type { Answer, ReviewChange } from "@attache/client";
import { questionIdOf } from "@attache/protocol/core";
import { useRef, useState } from "preact/hooks";
import type { ActiveCell } from "../grid/answer-grid.tsx";
import { type AnswerTable, type Cell, type Filter, markAt } from "../grid/answer-table.ts";
import { findCell } from "../grid/arrange-rows.ts";
import { useSession } from "../session/session.ts";

export const KEYS = {
  confirm: "C",
  correct: "E",
  note: "N",
  undo: "U",
  next: "J",
  previous: "K",
  close: "Escape",
} as const;
export type Command = keyof typeof KEYS;

/** The command of a key, unless that is typed into a field, or into a drawer with no review. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  const isElsewhere = (target as Element).closest("form, select, dialog:not(:has(.review-bar))");
  if (ctrlKey || metaKey || altKey || isElsewhere) return undefined;
  return (Object.keys(KEYS) as Command[]).find(
    (command) => KEYS[command].toUpperCase() === key.toUpperCase(),
  );
}

interface Place {
  active: ActiveCell;
  isOpen: boolean;
  /** The form that is showing. */
  editing?: "correct" | "note";
  /** The last search for a cell found no other. */
  isAtEnd?: boolean;
}

export interface Reviewing extends Place {
  /** Of the last review that could not be saved. */
  error: Error | undefined;
  moveTo(cell: Cell): void;
  /** A heading has nothing to open, and only takes the focus. */
  open(cell: Cell): void;
  allows(command: Command): boolean;
  run(command: Command): void;
  /** Reviews the active cell. Resolves to whether that was saved. */
  save(change: ReviewChange): Promise<boolean>;
}

interface ReviewOptions {
  batchId: string;
  table: AnswerTable;
  shown: number[];
  filter: Filter | undefined;
  onSaved(answer: Answer): void;
}

/** Which cell a person is at, and what they can do there. */
export function useReview({ batchId, table, shown, filter, onSaved }: ReviewOptions): Reviewing {
  const { batches } = useSession().client;
  const [place, setPlace] = useState<Place>({ active: { row: 0, column: -1 }, isOpen: false });
  const [error, setError] = useState<Error>();
  // Reviews are sent in order, and the keyboard never waits for one.
  const sending = useRef(Promise.resolve(true));
  const { active } = place;
  const goTo = (cell: Cell, isOpen: boolean) =>
    setPlace({ active: { ...cell, takesFocus: true }, isOpen: isOpen && cell.row >= 0 });

  function send(call: (customId: string) => Promise<Answer>): Promise<boolean> {
    const { row, column } = active;
    setError(undefined);
    sending.current = sending.current
      .then(async () => onSaved(await call(questionIdOf(row, column))))
      .then(
        () => true,
        ({ message }: Error) => {
          setError(new Error(`The review of ${table.rows[row]?.name} was not saved. ${message}`));
          return false;
        },
      );
    return sending.current;
  }

  const save = (change: ReviewChange) => send((id) => batches.review(batchId, id, change));

  function allows(command: Command): boolean {
    if (command === "next" || command === "previous") return true;
    if (command === "close") return place.isOpen;
    if (active.column < 0 || !(place.isOpen || shown.includes(active.row))) return false;
    if (command === "undo") return Boolean(table.answers[active.row]?.[active.column]?.review);
    const mark = markAt(table, active) ?? "failed";
    return command !== "confirm" || !["failed", "conflict", "corrected"].includes(mark);
  }

  function search(step: 1 | -1): void {
    const found = findCell(table, shown, { from: active, filter: filter ?? "open", step });
    const isSame = found?.row === active.row && found.column === active.column;
    if (found && !(isSame && place.isOpen)) goTo(found, true);
    else setPlace({ ...place, isAtEnd: true });
  }

  const commands: Record<Command, () => void> = {
    confirm: () => save({ confirmed: true }),
    correct: () => setPlace({ active, isOpen: true, editing: "correct" }),
    note: () => setPlace({ active, isOpen: true, editing: "note" }),
    undo: () => send((id) => batches.removeReview(batchId, id)),
    next: () => search(1),
    previous: () => search(-1),
    close: () => goTo(active, false),
  };

  return {
    ...place,
    error,
    moveTo: (cell) => goTo(cell, place.isOpen),
    open: (cell) => goTo(cell, true),
    allows,
    run: (command) => allows(command) && commands[command](),
    save,
  };
}
