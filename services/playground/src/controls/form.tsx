import type { ComponentProps, VNode } from "preact";

/** A form that the page handles itself. */
export function Form({ onSend, ...props }: ComponentProps<"form"> & { onSend(): void }): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    onSend();
  }
  return <form {...props} onSubmit={submit} />;
}

/** The attributes that tie an input or a text area to a text. */
export function textInput(value: string, onText: (text: string) => void) {
  return {
    value,
    onInput: (event: { currentTarget: { value: string } }) => onText(event.currentTarget.value),
  };
}
