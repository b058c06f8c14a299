import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runQuietly } from "./cache.ts";
import { installFromConda } from "./conda.ts";
import { freePort } from "./embeddings.ts";

const PACKAGES = ["postgresql=18", "pgvector=0.8.1"];
const NOBODY = 65534;

/** Postgres must run as an unprivileged user, who cannot read root's cache, and an installed copy cannot be moved. */
function installForNobody(folder) {
  const prefix = join(folder, "install");
  const channel = ["--override-channels", "--channel", "conda-forge"];
  runQuietly("micromamba", ["create", "--yes", "--prefix", prefix, ...channel, ...PACKAGES]);
  chownSync(folder, NOBODY, NOBODY);
  return join(prefix, "bin");
}

/** A new Postgres with pgvector, on loopback. `sql` runs a statement and returns what it prints. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "memeval-postgres-"));
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  const bin = user ? installForNobody(folder) : installFromConda(...PACKAGES);
  const run = (program, ...args) =>
    runQuietly(join(bin, program), args, { cwd: folder, env: { PATH: process.env.PATH }, ...user });
  const port = await freePort();
  run("initdb", "--pgdata=data", "--username=memeval", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
  run("pg_ctl", "start", "--pgdata=data", "--log=log", "--options", settings);
  const url = `postgresql://memeval@127.0.0.1:${port}/postgres`;
  return {
    url,
    sql: (statement) => run("psql", "--no-psqlrc", "--tuples-only", "--no-align", "--command", statement, url),
    stop() {
      run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
