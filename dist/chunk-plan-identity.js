// src/plan/identity.ts
import { createHash } from "node:crypto";
function canonical(value, depth) {
  if (Array.isArray(value)) return value.map((item) => canonical(item, depth));
  if (typeof value !== "object" || value === null) return value;
  const matters = ([key, item]) => item !== void 0 && !(depth === 0 && (key === "line" || Array.isArray(item) && item.length === 0));
  return Object.entries(value).filter(matters).sort(([a], [b]) => a < b ? -1 : 1).map(([key, item]) => [key, canonical(item, depth + 1)]);
}
function digest(...parts) {
  return createHash("sha256").update(JSON.stringify(canonical(parts, 0))).digest("hex").slice(0, 12);
}
function idAllocator(scenario) {
  const uses = /* @__PURE__ */ new Map();
  return (local) => {
    const count = (uses.get(local) ?? 0) + 1;
    uses.set(local, count);
    return `${scenario}#${local}${count > 1 ? `~${count}` : ""}`;
  };
}

export {
  digest,
  idAllocator
};
