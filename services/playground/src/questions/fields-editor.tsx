import plusIcon from "@lucide/icons/icons/plus";
import xIcon from "@lucide/icons/icons/x";
import type { VNode } from "preact";
import { Icon } from "../controls/icon.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { useRows } from "../controls/use-rows.ts";
import { type FieldDraft, fieldDraftOf } from "./question-draft.ts";
import { VALUE_TYPE_NAMES } from "./question-types.ts";
import { TypeDetail, TypeSelect } from "./type-fields.tsx";

interface FieldsEditorProps {
  fields: FieldDraft[];
  onChange(fields: FieldDraft[]): void;
}

/** The fields that each item of a records question has. */
export function FieldsEditor({ fields, onChange }: FieldsEditorProps): VNode {
  const rows = useRows<FieldDraft, HTMLUListElement>(fields, onChange);
  return (
    <>
      <ul ref={rows.host} class="stack tight" aria-label="Fields of each record">
        {fields.map((draft, at) => {
          const onEdit = (change: Partial<FieldDraft>) => rows.edit(at, change);
          return (
            <li key={draft.key} class="record-field">
              <input
                required
                dir="auto"
                aria-label={`Field ${at + 1}`}
                placeholder="A field of each record"
                value={draft.name}
                onInput={(event) => onEdit({ name: event.currentTarget.value })}
              />
              <TypeSelect
                label={`Type of field ${at + 1}`}
                names={VALUE_TYPE_NAMES}
                {...{ draft, onEdit }}
              />
              {fields.length > 1 && (
                <IconButton
                  label={`Remove field ${at + 1}`}
                  shape={xIcon}
                  onClick={() => rows.remove(at)}
                />
              )}
              <TypeDetail {...{ draft, onEdit }} />
            </li>
          );
        })}
      </ul>
      <button
        type="button"
        class="button quiet"
        onClick={() => rows.insert(fields.length, [fieldDraftOf()])}
      >
        <Icon shape={plusIcon} /> Add a field
      </button>
    </>
  );
}
