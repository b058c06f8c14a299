import {
  parseOptions
} from "./chunk-adapters-options.js";
import {
  decimal,
  flag,
  text,
  whole
} from "./chunk-input-values.js";
import "./chunk-dimensions.js";
import {
  openModule
} from "./chunk-adapters-child-node.js";
import "./chunk-adapters-child-client.js";
import "./chunk-adapters-child-environment.js";
import {
  packagePath
} from "./chunk-package-root.js";
import "./chunk-adapters-child-lines.js";
import "./chunk-text.js";
import "./chunk-adapters-child-protocol.js";
import "./chunk-adapters-describe.js";
import "./chunk-adapters-backend.js";
import "./chunk-input-suggest.js";
import "./chunk-runtime-3.js";

// src/adapters/mem0/oss.ts
var OPTIONS = {
  infer: flag.default(true),
  llm_model: text.optional(),
  embedding_model: text.optional(),
  embedding_dimension: whole(1).optional(),
  threshold: decimal(0, 1).optional()
};
function open(choice, environment) {
  const options = parseOptions(choice, OPTIONS);
  const settings = {
    infer: options.infer,
    llmModel: options.infer ? options.llm_model ?? (environment.env.MEM0_LLM_MODEL || void 0) : void 0,
    embeddingModel: options.embedding_model,
    embeddingDimension: options.embedding_dimension,
    threshold: options.threshold
  };
  const given = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== void 0));
  return openModule({ ...choice, use: packagePath("dist/mem0-oss.js"), options: given }, environment);
}
export {
  OPTIONS,
  open
};
