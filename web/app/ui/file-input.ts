import { html, nothing, type TemplateResult } from "lit";

/** The hidden input behind a button that calls `chooseFiles`. It goes right after that button. */
export function fileInput(
  onPick: (files: File[]) => unknown,
  { multiple = false, accept = "" } = {},
): TemplateResult {
  const picked = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Otherwise picking the same file again, once it is mended, would do nothing.
    input.value = "";
    if (files.length > 0) onPick(files);
  };
  return html`<input
    type="file"
    hidden
    accept=${accept || nothing}
    ?multiple=${multiple}
    @change=${picked}
  />`;
}

/** Opens the system's file chooser. */
export function chooseFiles(click: Event): void {
  ((click.currentTarget as Element).nextElementSibling as HTMLInputElement).click();
}
