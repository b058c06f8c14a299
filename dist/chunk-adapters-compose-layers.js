import {
  listOf,
  oneOf
} from "./chunk-input-values.js";

// src/adapters/compose/layers.ts
import * as z from "./vendor-zod.js";
var LAYERS = ["graph", "vectors", "working", "scene", "patterns", "archives"];
var layerList = listOf(oneOf("layer", LAYERS)).refine(
  (layers) => layers.length > 0,
  "Name at least one layer."
);
var lines = (...parts) => parts.filter(Boolean).join("\n");
var summary = z.string().nullish();
var ITEMS = {
  graph: z.object({ id: z.string(), memory: z.string(), metadata: z.object({ score: z.number().optional() }).nullish() }).transform(({ id, memory, metadata }) => ({ id, content: memory, score: metadata?.score })),
  vectors: z.object({ id: z.string(), content: z.string(), score: z.number() }),
  working: z.object({ sessionId: z.string(), context: z.array(z.string()) }).transform(({ sessionId, context }) => ({ id: sessionId, content: lines(...context) })),
  scene: z.object({ sessionId: z.string(), summary, latestMessages: z.array(z.object({ content: z.string() })) }).transform(({ sessionId, summary: summary2, latestMessages }) => ({
    id: sessionId,
    content: lines(summary2, ...latestMessages.map(({ content }) => content))
  })),
  patterns: z.object({ patternId: z.string(), summary, trigger: z.object({ value: z.string() }).nullish() }).transform(({ patternId, summary: summary2, trigger }) => ({ id: patternId, content: lines(summary2, trigger?.value) })),
  archives: z.object({ archiveId: z.string(), summary }).transform(({ archiveId, summary: summary2 }) => ({ id: archiveId, content: lines(summary2) }))
};
function layeredReply(layers) {
  const asked = LAYERS.filter((layer) => layers.includes(layer));
  const error = "the layer is missing, so it failed on the server";
  const shape = Object.fromEntries(asked.map((layer) => [layer, z.array(ITEMS[layer], { error })]));
  return z.object({ layers: z.object(shape) }).transform((reply) => asked.map((layer) => reply.layers[layer] ?? []));
}
function interleave(lists) {
  const ranked = lists.flatMap((list) => list.map((memory, rank) => ({ memory, rank })));
  const distinct = /* @__PURE__ */ new Map();
  for (const { memory } of ranked.sort((a, b) => a.rank - b.rank)) {
    const key = `${memory.id}
${memory.content}`;
    if (!distinct.has(key)) distinct.set(key, memory);
  }
  return [...distinct.values()];
}

export {
  LAYERS,
  layerList,
  layeredReply,
  interleave
};
