import plusIcon from "@lucide/icons/icons/plus";
import xIcon from "@lucide/icons/icons/x";
import type { VNode } from "preact";
import { Button, IconButton } from "../controls/button.tsx";
import { textInput } from "../controls/form.tsx";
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
                {...textInput(draft.name, (name) => onEdit({ name }))}
              />
              <TypeSelect
                label={`Type of field ${at + 1}`}
                names={VALUE_TYPE_NAMES}
                {...{ draft, onEdit }}
              />
              {fields.length > 1 && (
                <IconButton
                  label={`Remove field ${at + 1}`}
                  icon={xIcon}
                  onClick={() => rows.remove(at)}
                />
              )}
              <TypeDetail {...{ draft, onEdit }} />
            </li>
          );
        })}
      </ul>
      <Button
        icon={plusIcon}
        look="quiet"
        onClick={() => rows.insert(fields.length, [fieldDraftOf()])}
      >
        Add a field
      </Button>
    </>
  );
}
