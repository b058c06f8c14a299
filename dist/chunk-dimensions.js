// src/dimensions.ts
var DIMENSIONS = [
  "recall_accuracy",
  "relevance",
  "consistency",
  "update_propagation",
  "forgetting_quality",
  "latency_cost",
  "scalability",
  "privacy_isolation"
];
function byDimension(valueFor) {
  return Object.fromEntries(DIMENSIONS.map((dimension) => [dimension, valueFor(dimension)]));
}

export {
  DIMENSIONS,
  byDimension
};
