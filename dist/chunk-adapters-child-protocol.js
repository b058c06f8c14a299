// src/adapters/child/protocol.ts
import * as z from "./vendor-zod.js";
var PROTOCOL_VERSION = 1;
var REQUEST_FD = 3;
var REPLY_FD = 4;
var MAX_REPLY_BYTES = 32 * 1024 * 1024;
var REPLY_TOO_LARGE = `The adapter's reply is larger than the limit of ${MAX_REPLY_BYTES / 1024 / 1024} MiB.`;
var replySchema = z.union([
  z.object({
    id: z.int(),
    error: z.object({ kind: z.enum(["threw", "fatal", "aborted", "malformed"]), message: z.string() })
  }),
  // Without `error: never`, a misspelt error kind would be read as a success.
  z.object({ id: z.int(), error: z.never().optional(), value: z.unknown().optional(), ms: z.number().nonnegative() })
]);
var openedSchema = z.object({ protocol: z.literal(PROTOCOL_VERSION), info: z.looseObject({}) });

export {
  PROTOCOL_VERSION,
  REQUEST_FD,
  REPLY_FD,
  MAX_REPLY_BYTES,
  REPLY_TOO_LARGE,
  replySchema,
  openedSchema
};
