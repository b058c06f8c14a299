import { pullRequestEvent, pushEvent } from "./events.ts";
import { createRepository } from "./repository.ts";
import { runStep } from "./step.ts";

/**
 * A git repository holding `files`, and a runner that runs the action in `packageDir` on its events.
 *
 *     const github = await startGitHub();
 *     const runner = createRunner({ github, packageDir, scratch, files, inputs: { adapters: "./adapter.ts" } });
 *     await runner.push();
 *     runner.commit({ "adapter.ts": broken }, { branch: "feature" });
 *     const { code, log, outputs, summary, annotations, commands, requests } = await runner.pullRequest();
 *
 * These options can be given here, for every run, or to one run:
 * - `inputs`, `env`: the step's `with` and `env`. A run's are added to the runner's.
 * - `permissions`, `user`: those of the token.
 * - `cache`: "v2" (the default), "v1" or "none". `cacheWritable: false` has saves refused.
 * - `checkout`: another commit to check out, or false for an empty workspace.
 * - `beforeStep(workspace)`: stands for the job's earlier steps.
 * - `editEvent(event)`: changes the event in place, to make a fork's pull request or another event altogether.
 */
export function createRunner({ github, packageDir, scratch, files = {}, ...defaults }) {
  const repository = createRepository({ github, scratch, files });
  const branchTip = (ref) => ({ ref, sha: repository.tip(ref) });

  function run(event, overrides = {}) {
    const options = {
      ...defaults,
      ...overrides,
      inputs: { ...defaults.inputs, ...overrides.inputs },
      env: { ...defaults.env, ...overrides.env },
    };
    options.editEvent?.(event);
    return runStep({ github, repository, packageDir, scratch }, event, options);
  }

  return {
    repository,
    commit: repository.commit,
    tip: repository.tip,
    run,

    push({ branch = github.defaultBranch, sha = repository.tip(branch), ...options } = {}) {
      return run(pushEvent(github, { branch, sha }), options);
    },

    /** The payload's `base.sha` is where the branch forked, which lags the tested base as it can on GitHub. */
    pullRequest({ number = 1, branch = "feature", base = github.defaultBranch, ...options } = {}) {
      const sha = repository.testMerge(base, branch);
      const forkPoint = { ref: base, sha: repository.git("merge-base", base, branch) };
      return run(pullRequestEvent(github, { number, sha, base: forkPoint, head: branchTip(branch) }), options);
    },
  };
}
