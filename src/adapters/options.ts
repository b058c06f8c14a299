import type * as z from "zod";
import { mapping } from "../input/values.ts";
import { type AdapterChoice, BackendError } from "./backend.ts";

/** A built-in adapter's `options` from `memeval.yaml`, checked as strictly as the rest of that file. */
export function parseOptions<Shape extends z.ZodRawShape>({ name, use, options }: AdapterChoice, shape: Shape) {
  const parsed = mapping(shape).safeParse(options);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(
    ({ path, message }) => `${["options", ...path].join(".")}: ${message.replaceAll("\n", " ")}`,
  );
  throw new BackendError("fatal", `The settings of the adapter "${name ?? use}" are wrong. ${problems.join(" ")}`);
}
