import {
  openModule
} from "./chunk-adapters-child-node.js";
import "./chunk-adapters-child-client.js";
import "./chunk-adapters-child-environment.js";
import "./chunk-package-root.js";
import "./chunk-adapters-child-lines.js";
import "./chunk-text.js";
import "./chunk-adapters-child-protocol.js";
import "./chunk-adapters-describe.js";
import "./chunk-adapters-backend.js";
import "./chunk-input-suggest.js";
import "./chunk-runtime-3.js";
export {
  openModule
};
