// Says in words what a schema accepts.

import { z } from "zod";
import { code } from "./markdown.ts";

type Schema = z.core.JSONSchema.JSONSchema;

function valuesOf(schema: Schema): string {
  const { anyOf, type, minimum, maximum, maxLength, maxItems, items, pattern } = schema;
  if (anyOf) return anyOf.map(valuesOf).join(" or ");
  if (schema.enum) return schema.enum.map((value) => code(JSON.stringify(value))).join(", ");
  if (type === "integer")
    return maximum === Number.MAX_SAFE_INTEGER
      ? `integer from ${minimum}`
      : `integer, ${minimum} to ${maximum}`;
  if (type === "array") return `list of 1 to ${maxItems}: ${valuesOf(items as Schema)}`;
  if (pattern) return `string matching ${code(pattern)}`;
  return [type ?? "any"].flat().join(" or ") + (maxLength ? `, at most ${maxLength} characters` : "");
}

export function schemaFields(
  schema: z.ZodType,
): { name: string; values: string; unless: string; about: string }[] {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: "input" });
  return Object.entries(properties as Record<string, Schema>).map(([name, field]) => {
    const unless = field.default === undefined ? "optional" : code(JSON.stringify(field.default));
    return {
      name,
      values: valuesOf(field),
      unless: required.includes(name) ? "required" : unless,
      about: field.description ?? "",
    };
  });
}
