import { numberText } from "../../../app/numbers.ts";
import { refusalText, t } from "../../../app/text.ts";
import type { Quantity } from "./numbers.ts";
import { titleOf, type Fault, type Row } from "./set.ts";

export function quantityText({ value, unit }: Quantity): string {
  const digits = numberText(value);
  return unit === "%" ? `${digits}%` : `${digits} ${unit}`.trim();
}

/** 1.234 would look like the very text that was in doubt, so it comes with its neighbours. */
export function choiceText({ value }: Quantity): string {
  if (Number.isInteger(value)) return String(value);
  const text = quantityText({ value, unit: "" });
  return t("page.sets.between", { text, low: Math.floor(value), high: Math.ceil(value) });
}

export function titleText(title: string): string {
  return titleOf(title) || t("page.sets.untitled");
}

/** `number` is the row's place in its set. */
export function faultText(fault: Fault, row: Row, number: number): string {
  if (fault.problem === "rules")
    return refusalText({ ...fault.error, params: { ...fault.error.params, number } });
  if (fault.problem === "units") return t("page.sets.units", { units: fault.units });
  const text = "field" in fault ? (row[fault.field]?.text ?? "") : row.answer.text;
  return t("page.sets.fault", { problem: fault.problem, text });
}
