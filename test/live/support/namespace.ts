import { spawnSync } from "node:child_process";

/** Runs a command to its end in a network namespace that has only loopback. It throws rather than run outside one. */
export function runWithoutNetwork(command, { env, timeout }) {
  const script = 'ip link set lo up && exec "$@"';
  const { error, status, stdout, stderr } = spawnSync("unshare", ["-rn", "sh", "-c", script, "sh", ...command], {
    // An ordinary user's PATH often lacks the folders that hold `ip`.
    env: { ...env, PATH: `${env.PATH}:/usr/sbin:/sbin` },
    timeout,
    encoding: "utf8",
  });
  if (status !== 0) {
    const needs = "This test needs Linux with unshare, ip and unprivileged user namespaces.";
    throw new Error(`${command.join(" ")} failed inside unshare -rn. ${needs}\n${error ?? stdout + stderr}`);
  }
}
