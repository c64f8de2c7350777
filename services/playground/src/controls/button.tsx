import type { LucideIconData } from "@lucide/icons";
import type { ComponentProps, VNode } from "preact";
import { Icon } from "./icon.tsx";
import { Spinner } from "./placeholder.tsx";

export interface ButtonProps extends ComponentProps<"button"> {
  look?: "primary" | "quiet" | "danger" | "icon";
  icon?: LucideIconData;
  /** Shows a spinner. The button is not disabled, since that would drop the focus. */
  isBusy?: boolean;
}

export function Button({ look, icon, isBusy, children, ...props }: ButtonProps): VNode {
  return (
    <button type="button" class={`button ${look ?? ""}`} aria-disabled={isBusy} {...props}>
      {isBusy ? <Spinner /> : icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}

export function SubmitButton(props: ButtonProps): VNode {
  return <Button type="submit" look="primary" {...props} />;
}

export function IconButton({ label, ...props }: ButtonProps & { label: string }): VNode {
  return <Button look="icon" aria-label={label} title={label} {...props} />;
}
