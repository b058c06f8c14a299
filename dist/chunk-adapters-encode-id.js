// src/adapters/encode-id.ts
import { createHash } from "node:crypto";
var DIGEST_LENGTH = 16;
function encodeId(id, forbidden, maxLength = Number.POSITIVE_INFINITY) {
  const cleaned = id.replace(new RegExp(forbidden, "gu"), "");
  if (cleaned === id && id.length <= maxLength) return id;
  const digest = createHash("sha256").update(id).digest("hex").slice(0, DIGEST_LENGTH);
  return `${cleaned.slice(0, maxLength - DIGEST_LENGTH - 1)}-${digest}`;
}

export {
  encodeId
};
