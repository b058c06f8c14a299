// src/adapters/child/environment.ts
var HIDDEN = [
  /^(GITHUB|GH)_(ENTERPRISE_)?TOKEN$/i,
  // The Action's inputs, `github-token` among them.
  /^INPUT_/i,
  /^ACTIONS_.*(TOKEN|URL)$/i,
  // Writing to these files would change the step's outputs, or the steps after it.
  /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i
];
function withoutRunnerSecrets(env) {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !HIDDEN.some((pattern) => pattern.test(name))));
}

export {
  withoutRunnerSecrets
};
