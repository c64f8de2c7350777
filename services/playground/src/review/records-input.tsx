import type { Field } from "@attache/protocol";
import plusIcon from "@lucide/icons/icons/plus";
import xIcon from "@lucide/icons/icons/x";
import type { VNode } from "preact";
import { Button, IconButton } from "../controls/button.tsx";
import { useRows } from "../controls/use-rows.ts";
import { fromText, toText } from "./typed-text.ts";
import { ValueInput } from "./value-input.tsx";

/** Each record's texts, by the names of their fields. */
export type RecordTexts = Record<string, string>[];

export function toRecordTexts(value: unknown, fields: Field[]): RecordTexts {
  return (Array.isArray(value) ? value : [{}]).map((item) =>
    Object.fromEntries(fields.map((field) => [field.name, toText(item[field.name], field)])),
  );
}

export function fromRecordTexts(records: RecordTexts, fields: Field[]): object[] | null {
  const items = records
    .map((texts) => fields.map((each) => [each.name, fromText(texts[each.name] ?? "", each)]))
    .filter((entries) => entries.some(([, value]) => value !== null));
  return items.length > 0 ? items.map((entries) => Object.fromEntries(entries)) : null;
}

interface RecordsInputProps {
  fields: Field[];
  records: RecordTexts;
  onChange(records: RecordTexts): void;
}

export function RecordsInput({ fields, records, onChange }: RecordsInputProps): VNode {
  const rows = useRows<RecordTexts[number], HTMLTableSectionElement>(records, onChange);
  return (
    <div class="items">
      <table class="plain-table">
        <thead>
          <tr>
            {fields.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody ref={rows.host}>
          {records.map((texts, at) => (
            <tr key={at}>
              {fields.map((field) => (
                <td key={field.name}>
                  <ValueInput
                    label={`${field.name} of record ${at + 1}`}
                    typing={field}
                    text={texts[field.name] ?? ""}
                    onText={(text) => rows.edit(at, { [field.name]: text })}
                  />
                </td>
              ))}
              <td>
                <IconButton
                  label={`Remove record ${at + 1}`}
                  icon={xIcon}
                  onClick={() => rows.remove(at)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button icon={plusIcon} look="quiet" onClick={() => rows.insert(records.length, [{}])}>
        Add a record
      </Button>
    </div>
  );
}
