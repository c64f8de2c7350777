import type { UpstreamInfo } from "@attache/client";
import type { VNode } from "preact";
import { Choice } from "../controls/choice.tsx";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Field } from "../controls/field.tsx";
import { textInput } from "../controls/form.tsx";
import { EXAMPLE_MODELS, TARGET_NAMES } from "../targets.ts";
import type { Inquiry } from "./inquiry.ts";

interface ModelFieldsProps {
  inquiry: Inquiry;
  upstream: UpstreamInfo;
  onEdit(change: Partial<Inquiry>): void;
}

export function NoUpstream(): VNode {
  return (
    <p class="notice plain">
      <span>
        No model server is connected, so this ends in batch files for your provider. For answers
        here, start Attache with a setting such as{" "}
        <code>ATTACHE_UPSTREAM_URL=http://localhost:11434/v1</code>.
      </span>
    </p>
  );
}

/** One of the upstream's models, or else a name to type, and the provider to write files for. */
export function ModelFields({ inquiry, upstream, onEdit }: ModelFieldsProps): VNode {
  const { model, target } = inquiry;
  const { configured, models, error } = upstream;
  if (models[0]) {
    const names = Object.fromEntries(models.map((name) => [name, name]));
    return (
      <Choice
        label="Model"
        names={names}
        value={model || models[0]}
        onChange={(model) => onEdit({ model })}
      />
    );
  }
  return (
    <>
      <div class={configured ? undefined : "pair"}>
        {!configured && (
          <Choice
            label="Target"
            names={TARGET_NAMES}
            value={target}
            onChange={(target) => onEdit({ target })}
          />
        )}
        <Field label="Model">
          <input
            required={configured}
            spellcheck={false}
            placeholder={configured ? undefined : EXAMPLE_MODELS[target]}
            {...textInput(model, (model) => onEdit({ model }))}
          />
        </Field>
      </div>
      {configured ? <ErrorNotice error={error} /> : <NoUpstream />}
    </>
  );
}
