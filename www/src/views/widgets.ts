// Tables, menus, rows of buttons and sliders, built from facts.

import type { Choice, Grid, Rgb, Slider } from "../engine/types";
import { create, one, setText } from "./dom";

const shown = new WeakMap<Element, string>();
const sliderStops = new WeakMap<Element, string[]>();

/** Rebuilding what has not changed would take the focus away. */
function hasChanged(element: Element, content: unknown): boolean {
  const [before, now] = [shown.get(element), JSON.stringify(content ?? null)];
  shown.set(element, now);
  return before !== now;
}

function chip(colour: Rgb | null): HTMLElement[] {
  if (!colour) return [];
  const element = create("span", { className: "chip" });
  element.style.backgroundColor = `rgb(${colour.join(" ")})`;
  return [element];
}

export function fillTable(table: HTMLElement, grid: Grid | undefined): void {
  if (!hasChanged(table, grid)) return;
  if (!grid) return table.replaceChildren();
  const head = create("tr", {}, ...grid.head.map((heading) => create("th", { scope: "col" }, heading)));
  const rows = grid.rows.map(({ colour, cells: [first = "", ...rest] }) =>
    create(
      "tr",
      {},
      create("th", { scope: "row" }, ...chip(colour), first),
      ...rest.map((cell) => create("td", {}, cell)),
    ),
  );
  table.replaceChildren(create("thead", {}, head), create("tbody", {}, ...rows));
}

export function fillChoices(holder: HTMLElement, choices: Choice[]): void {
  if (!hasChanged(holder, choices)) return;
  const build = ({ value, label, colour }: Choice): HTMLElement => {
    if (holder instanceof HTMLSelectElement) return new Option(label, value);
    const button = create("button", { type: "button" }, ...chip(colour), label);
    button.dataset.action = value;
    return button;
  };
  holder.replaceChildren(...choices.map(build));
}

export function fillSlider(holder: HTMLElement, slider: Slider | undefined): void {
  holder.hidden = !slider;
  if (!slider) return;
  if (!holder.firstElementChild) {
    const input = create("input", { type: "range", ariaLabel: holder.dataset.name ?? "" });
    holder.append(create("b"), create("span", { className: "track" }, input, create("small", { ariaHidden: "true" })));
  }
  const [input, mark] = [one<HTMLInputElement>(holder, "input"), one(holder, "small")];
  sliderStops.set(holder, slider.stops);
  input.max = String(slider.stops.length - 1);
  input.value = String(slider.at);
  input.ariaValueText = slider.label;
  setText(one(holder, "b"), slider.label);
  setText(mark, slider.mark?.[1] ?? "");
  mark.style.setProperty("--at", String((slider.mark?.[0] ?? 0) / (slider.stops.length - 1)));
}

/** The setting's text at the slider's position. */
export function sliderValue(holder: HTMLElement): string {
  return sliderStops.get(holder)?.[one<HTMLInputElement>(holder, "input").valueAsNumber] ?? "";
}
