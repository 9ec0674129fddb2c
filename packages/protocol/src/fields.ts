// The kinds of field that requests are made of, and how a fault in one is told to a person.

import type { Key, Params } from "@numberhall/messages";
import { accept, refuse, type Decision } from "@numberhall/rules";
import { z } from "zod";

type Fault = Extract<Key, `error.field.${string}`>;

/** Zod carries only text from a schema to its issues, so the message travels as JSON. */
export function fault(key: Fault, params: Params = {}): string {
  return JSON.stringify({ key, params });
}

export function oneOf<const T extends string>(values: readonly T[]): z.ZodEnum<{ [Value in T]: Value }> {
  return z.enum(values, fault("error.field.oneOf", { values }));
}

export function whole(min: number, max: number): z.ZodInt {
  const error = fault("error.field.whole", { min, max });
  return z.int(error).min(min, error).max(max, error);
}

export const text = z.string(fault("error.field.text"));
export const flag = z.boolean(fault("error.field.flag"));
/** For the shapes of answers, which only the server makes. */
export const count = z.int().min(0);

/** Checks input against a schema whose fields are of these kinds, and names the first fault. */
export function check<T>(schema: z.ZodType<T>, input: unknown): Decision<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  if (!issue?.path.length) return refuse("invalid_request", "error.request.notObject");
  const { key, params } = JSON.parse(issue.message) as { key: Fault; params: Params };
  return refuse("invalid_request", { key, params: { field: issue.path.join("."), ...params } });
}
