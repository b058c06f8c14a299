import { type AdapterChoice, type Backend, type BackendEnvironment, BackendError } from "../backend.ts";

export async function openModule(choice: AdapterChoice, _environment: BackendEnvironment): Promise<Backend> {
  throw new BackendError("fatal", `Cannot load ${choice.use}: modules are not supported yet.`);
}
