import type { Question, QuestionType } from "@attache/protocol";
import bracesIcon from "@lucide/icons/icons/braces";
import calendarIcon from "@lucide/icons/icons/calendar";
import circleDotIcon from "@lucide/icons/icons/circle-dot";
import hashIcon from "@lucide/icons/icons/hash";
import listIcon from "@lucide/icons/icons/list";
import tableIcon from "@lucide/icons/icons/table";
import toggleIcon from "@lucide/icons/icons/toggle-left";
import typeIcon from "@lucide/icons/icons/type";

/** To the page, a schema is one more type. */
export type ColumnType = QuestionType | "schema";

export const VALUE_TYPE_NAMES = {
  text: "Text",
  number: "Number",
  date: "Date",
  yes_no: "Yes or no",
  choice: "Choice",
};

export const TYPE_NAMES: Record<ColumnType, string> = {
  ...VALUE_TYPE_NAMES,
  list: "List",
  records: "Records",
  schema: "JSON Schema",
};

export const TYPE_ICONS = {
  text: typeIcon,
  number: hashIcon,
  date: calendarIcon,
  yes_no: toggleIcon,
  choice: circleDotIcon,
  list: listIcon,
  records: tableIcon,
  schema: bracesIcon,
} satisfies Record<ColumnType, unknown>;

export function typeOf({ type, schema }: Pick<Question, "type" | "schema">): ColumnType {
  return type ?? (schema ? "schema" : "text");
}

export const headingOf = ({ name, question }: Question): string => name ?? question;
