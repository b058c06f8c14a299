import {
  InMemoryAdapter
} from "./chunk-adapters-in-memory.js";
import "./chunk-runtime-3.js";
export {
  InMemoryAdapter
};
