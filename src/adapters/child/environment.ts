type Environment = Record<string, string | undefined>;

const HIDDEN = [
  /^(GITHUB|GH)_(ENTERPRISE_)?TOKEN$/i,
  // The Action's inputs, `github-token` among them.
  /^INPUT_/i,
  /^ACTIONS_.*(TOKEN|URL)$/i,
  // Writing to these files would change the step's outputs, or the steps after it.
  /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i,
];

/** Guards against accidents, such as an adapter that logs its environment. It is not a sandbox. */
export function withoutRunnerSecrets(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !HIDDEN.some((pattern) => pattern.test(name))));
}
