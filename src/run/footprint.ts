import { BackendError } from "../adapters/backend.ts";
import type { Scope } from "../adapters/contract.ts";
import { messageOf } from "../errors.ts";
import type { Connection } from "./connection.ts";

interface UserFootprint {
  ids: Map<string, Scope>;
  /** Something was stored without an id. */
  untraceable: boolean;
  /** Written to since the backend last said that it was ready. */
  indexing: boolean;
}

/**
 * What a trial has put in the store, by the ids sent to the adapter. Clean-up goes by this alone and never by a
 * listing: a store that leaks would list other people's memories, and we would delete them.
 */
export class Footprint {
  readonly #users = new Map<string, UserFootprint>();

  of(userId: string): UserFootprint {
    const user = this.#users.get(userId) ?? { ids: new Map(), untraceable: false, indexing: false };
    this.#users.set(userId, user);
    return user;
  }

  add(scope: Scope, ids: string[] | undefined): void {
    const user = this.of(scope.userId);
    if (ids === undefined) user.untraceable = true;
    for (const id of ids ?? []) user.ids.set(id, scope);
  }

  /** The users to wait for before the next read. Each is handed out once. */
  takeIndexing(): string[] {
    const waiting = [...this.#users].filter(([, user]) => user.indexing);
    for (const [, user] of waiting) user.indexing = false;
    return waiting.map(([userId]) => userId);
  }

  /** Removes it all, as far as possible, and says what is left. */
  async cleanUp(connection: Connection): Promise<string[]> {
    const leftovers: string[] = [];
    const attempt = async (call: Promise<unknown>): Promise<void> => {
      await call.catch((error: unknown) => {
        // Every further call to a backend that hangs or crashes would cost a whole deadline.
        if (!(error instanceof BackendError) || error.kind !== "threw") throw error;
        leftovers.push(error.message);
      });
    };
    try {
      for (const [userId, { ids, untraceable }] of this.#users) {
        if (connection.has("reset")) await attempt(connection.call("reset", { scope: { userId } }));
        else if (connection.has("delete")) {
          if (untraceable) leftovers.push("writes return no id and the adapter has no reset method.");
          for (const [id, scope] of ids) await attempt(connection.call("delete", { scope, id }));
        } else if (untraceable || ids.size > 0) leftovers.push("the adapter has neither a reset nor a delete method.");
      }
    } catch (error) {
      leftovers.push(messageOf(error));
    }
    return leftovers.slice(0, 1);
  }
}
