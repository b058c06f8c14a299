import { spawnSync } from "node:child_process";

export interface Workspace {
  /** An empty folder, which is deleted afterwards. */
  folder: string;
  /** The freshly built `cli.js`. */
  cli: string;
}

export interface Measurement {
  seconds: number;
  cpuSeconds: number;
  /** Peak resident memory, in millions of bytes. An adapter's child process is not included. */
  megabytes: number;
}

export interface Result {
  name: string;
  target: Partial<Pick<Measurement, "seconds" | "megabytes">>;
  /** Or why it was not measured. */
  measured: Measurement | string;
}

export type Benchmark = (workspace: Workspace) => Iterable<Result> | AsyncIterable<Result>;

const REPORT_USAGE = `import { writeSync } from "node:fs";
process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Times the whole process, start-up included. A run that does not pass has measured nothing, and throws. */
export function measure({ folder, cli }: Workspace, args: string[]): Measurement {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, [preload, cli, ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`memeval ${args.join(" ")} exited with ${status}:\n${output[1]}${output[2]}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(output[3] ?? "");
  return {
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}
