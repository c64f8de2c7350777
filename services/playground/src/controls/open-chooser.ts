/** Opens the browser's file chooser for a button. `onChosen` is not called if it is dismissed. */
export function openChooser(
  settings: Partial<Pick<HTMLInputElement, "webkitdirectory">>,
  onChosen: (input: HTMLInputElement) => void,
): void {
  const input = Object.assign(document.createElement("input"), { type: "file" }, settings);
  input.addEventListener("change", () => onChosen(input));
  input.click();
}
