import moonIcon from "@lucide/icons/icons/moon";
import sunIcon from "@lucide/icons/icons/sun";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "./controls/button.tsx";
import { useMedia } from "./controls/use-media.ts";

const STORAGE_NAME = "attache-theme";

/** The page follows the system until this is pressed. */
export function ThemeButton(): VNode {
  const [chosen, setChosen] = useState(() => localStorage.getItem(STORAGE_NAME));
  const isSystemDark = useMedia("(prefers-color-scheme: dark)");
  const isDark = chosen ? chosen === "dark" : isSystemDark;
  const other = isDark ? "light" : "dark";

  useLayoutEffect(() => {
    if (!chosen) return;
    document.documentElement.dataset.theme = chosen;
    localStorage.setItem(STORAGE_NAME, chosen);
  }, [chosen]);

  const label = `Switch to the ${other} theme`;
  return (
    <IconButton label={label} icon={isDark ? sunIcon : moonIcon} onClick={() => setChosen(other)} />
  );
}
