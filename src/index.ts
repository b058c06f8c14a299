export type {
  CallOptions,
  Capabilities,
  Filters,
  Json,
  Memory,
  MemoryAdapter,
  MemoryType,
  Metadata,
  Scope,
  Turn,
  Usage,
  Written,
} from "./adapters/contract.ts";
export { InMemoryAdapter } from "./adapters/in-memory.ts";
export { type LangGraphOptions, type LangGraphStore, langGraphAdapter } from "./adapters/langgraph.ts";
