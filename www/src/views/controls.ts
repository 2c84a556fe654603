// Turns events on the controls into commands. A command is a query string: settings to change,
// or `do=action&with=argument`.

import type { Control } from "./bind";
import { all, closest } from "./dom";
import { sliderValue } from "./widgets";

export type Dispatch = (command: URLSearchParams) => void;

function commandOf(control: Control): URLSearchParams | undefined {
  const isOff = control instanceof HTMLInputElement && control.type === "checkbox" && !control.checked;
  const { do: action, setting, sets } = control.dataset;
  if (action) return control.value ? new URLSearchParams({ do: action, with: control.value }) : undefined;
  if (sets) return control.value ? new URLSearchParams({ [sets]: control.value }) : undefined;
  return setting ? new URLSearchParams({ [setting]: isOff ? "" : control.value }) : undefined;
}

export function listenToControls(root: HTMLElement, dispatch: Dispatch): void {
  root.addEventListener("click", (event) => {
    const button = closest(event, "[data-action]");
    if (button?.dataset.action) dispatch(new URLSearchParams(button.dataset.action));
  });
  root.addEventListener("input", (event) => {
    const slider = closest(event, "[data-slider]");
    if (slider) dispatch(new URLSearchParams({ [slider.dataset.slider ?? ""]: sliderValue(slider) }));
    // Marked so that a repaint does not overwrite half-typed text.
    else closest(event, "input[type=text]")?.setAttribute("data-typing", "");
  });
  root.addEventListener("focusout", (event) => closest(event, "[data-typing]")?.removeAttribute("data-typing"));
  root.addEventListener("change", (event) => {
    const control = closest(event, "input, select") as Control | null;
    control?.removeAttribute("data-typing");
    const command = control && commandOf(control);
    if (command) dispatch(command);
  });
  root.addEventListener("keydown", (event) => {
    const [tab, direction] = [closest(event, "[role=tab]"), { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
    if (!tab || !direction) return;
    const tabs = all(root, "[role=tab]");
    const neighbour = tabs.at((tabs.indexOf(tab) + direction) % tabs.length);
    event.preventDefault();
    neighbour?.focus();
    neighbour?.click();
  });
}

/** Accepts a reward table that is pasted, opened, or dropped anywhere on the element. */
export function listenForTables(root: HTMLElement, admits: (bytes: number) => boolean, dispatch: Dispatch): void {
  const open = (text: string): void => dispatch(new URLSearchParams({ do: "open-table", with: text }));
  const area = (): HTMLTextAreaElement | null => root.querySelector(".pasted");
  const read = async (file: File | undefined): Promise<void> => {
    // A blank table means "remove the table", which an empty file does not.
    if (file && admits(file.size)) open((await file.text()).replace(/^\s*$/, ","));
  };
  root.addEventListener("click", (event) => {
    if (closest(event, ".use-pasted")) open(area()?.value.replace(/^\s*$/, ",") ?? "");
  });
  root.addEventListener("change", (event) => {
    const input = closest(event, "input[type=file]") as HTMLInputElement | null;
    if (!input) return;
    void read(input.files?.[0]);
    // So that the same file can be opened again once it is mended.
    input.value = "";
  });
  root.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  root.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void read(event.dataTransfer.files[0]);
  });
}
