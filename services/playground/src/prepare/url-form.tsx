import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Form, textInput } from "../controls/form.tsx";

export function UrlForm({ onUrl }: { onUrl(url: string): void }): VNode {
  const [url, setUrl] = useState("");

  function submit(): void {
    onUrl(url.trim());
    setUrl("");
  }

  return (
    <Form class="row" onSend={submit}>
      <input
        type="url"
        required
        aria-label="File URL"
        placeholder="Or paste a file's URL"
        {...textInput(url, setUrl)}
      />
      <Button type="submit">Add</Button>
    </Form>
  );
}
