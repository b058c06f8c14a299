import type { AdapterChoice, AdapterInfo, Backend } from "../adapters/backend.ts";
import { openBackend } from "../adapters/registry.ts";
import { type Assessment, assess } from "../compare/assess.ts";
import { foreignAdapter } from "../compare/baseline.ts";
import { messageOf } from "../errors.ts";
import { compile } from "../plan/compile.ts";
import type { Report, ScenarioResult } from "../report/schema.ts";
import { Connection } from "../run/connection.ts";
import { Runner } from "../run/runner.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Suite } from "../scenario/suite.ts";
import { addRerun } from "../score/attempts.ts";
import type { BaselineLookup, GateRequest } from "./request.ts";
import { describeAdapter, describeRun } from "./run-info.ts";
import type { WriteBudget } from "./write-budget.ts";

/** Compiling a TypeScript adapter takes longer than a short `timeout` for its calls would allow. */
const MIN_LOAD_MS = 15_000;
const INTERRUPTED = "the run was interrupted";

/** One adapter's way through the gate, from loading it to its report. */
export class AdapterRun {
  readonly #started = performance.now();
  readonly #run: Report["run"];
  readonly #results = new Map<string, ScenarioResult>();
  readonly #warnings: string[];
  readonly #errors: string[] = [];
  readonly #progress = { done: 0, total: 0 };
  #adapter: Report["adapter"];
  #baseline: BaselineLookup | undefined;

  constructor(
    private readonly choice: AdapterChoice,
    private readonly suite: Suite,
    private readonly request: GateRequest,
    private readonly budget: WriteBudget,
  ) {
    this.#run = describeRun(request, suite);
    this.#adapter = describeAdapter(choice, undefined, []);
    this.#warnings = [...suite.warnings];
  }

  async execute(takenNames: string[]): Promise<Report> {
    const { cwd, env, settings, signal, onAdapterOutput: onOutput = () => undefined } = this.request;
    let backend: Backend | undefined;
    try {
      if (signal?.aborted) throw new Error(INTERRUPTED);
      backend = await openBackend(this.choice, {
        cwd,
        env,
        onOutput,
        timeoutMs: Math.max(MIN_LOAD_MS, settings.timeout * 1000),
      });
      this.#adapter = describeAdapter(this.choice, backend.info, takenNames);
      this.#checkUsable(backend.info);
      this.#baseline = await this.#findBaseline();
      await this.#measure(new Connection(backend, settings.timeout * 1000));
    } catch (error) {
      this.#errors.push(signal?.aborted ? INTERRUPTED : messageOf(error));
    } finally {
      await backend?.close();
    }
    return this.#assess().report;
  }

  #checkUsable({ requiredEnv, capabilities, methods }: AdapterInfo): void {
    const { name } = this.#adapter;
    const missing = requiredEnv.filter((variable) => !this.request.env[variable]);
    if (missing.length > 0) throw new Error(`${name} needs ${missing.join(" and ")}. Set it in the environment.`);
    if (capabilities.users) return;
    if (!this.choice.disposable) {
      throw new Error(
        `${name} cannot keep users apart, so a run would mix with what its store holds and then wipe it. ` +
          'If the store holds nothing of value, set "disposable: true" on this adapter in memeval.yaml.',
      );
    }
    if (!methods.includes("reset") && !methods.includes("delete")) {
      throw new Error(`${name} cannot keep users apart, so it needs a reset method to keep scenarios apart.`);
    }
  }

  async #findBaseline(): Promise<BaselineLookup | undefined> {
    const lookup = await this.request.findBaseline?.(this.#adapter);
    const foreign = lookup && "report" in lookup ? foreignAdapter(lookup.report.adapter, this.#adapter) : undefined;
    return foreign === undefined ? lookup : { missing: foreign };
  }

  async #measure(connection: Connection): Promise<void> {
    const { signal, settings } = this.request;
    const runner = new Runner(connection, settings.concurrency, (plan) => this.budget.claim(plan));
    const interrupt = (): void => runner.stop(INTERRUPTED);
    signal?.addEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
    try {
      if (connection.has("setup")) await connection.call("setup", {}, runner.signal);
      await this.#runAll(runner, this.suite.scenarios, (_, result) => result);
      // The only loop: the comparison names suspects, and they run again until it names none that can.
      while (!runner.signal.aborted) {
        const again = this.#claimSuspects(connection.info);
        if (again.length === 0) break;
        await this.#runAll(runner, again, (earlier, result) => (earlier ? addRerun(earlier, result) : result), true);
      }
    } finally {
      signal?.removeEventListener("abort", interrupt);
      if (runner.stoppedBecause !== undefined) this.#errors.push(runner.stoppedBecause);
      this.#warnings.push(...runner.warnings, ...this.budget.warnings);
      if (connection.has("teardown"))
        await connection.call("teardown", {}).catch((error) => this.#warnings.push(messageOf(error)));
    }
  }

  /** The suspects that the write budget pays for. */
  #claimSuspects({ capabilities }: AdapterInfo): Scenario[] {
    const { suspects } = this.#assess();
    return this.suite.scenarios.filter(
      (scenario) => suspects.includes(scenario.name) && this.budget.claim(compile(scenario, capabilities.sessions)),
    );
  }

  async #runAll(
    runner: Runner,
    scenarios: Scenario[],
    merge: (earlier: ScenarioResult | undefined, result: ScenarioResult) => ScenarioResult,
    alone = false,
  ): Promise<void> {
    this.#progress.total += scenarios.length;
    await runner.run(
      scenarios.map((scenario) => ({ scenario, alone })),
      ({ scenario: { name } }, result) => {
        this.#results.set(name, merge(this.#results.get(name), result));
        this.#progress.done++;
        this.request.onProgress?.({ adapter: this.#adapter.name, scenario: name, ...this.#progress });
      },
    );
  }

  #assess(): Assessment {
    const run = { ...this.#run, duration_ms: Math.round(performance.now() - this.#started) };
    const scenarios = this.suite.scenarios.flatMap(({ name }) => this.#results.get(name) ?? []);
    const errors = [...new Set(this.#errors)];
    return assess({ run, adapter: this.#adapter, scenarios, warnings: this.#warnings, errors }, this.#baseline);
  }
}
