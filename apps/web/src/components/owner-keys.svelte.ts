// The server cannot show an owner's key twice, so this device holds it until its owner has put it somewhere safe.

import { recall, remember } from "../app/storage.ts";

class OwnerKeys {
  #changes = $state(0);

  of(groupId: string): string | null {
    void this.#changes;
    return recall(`owner-key-${groupId}`);
  }

  hold(groupId: string, key: string | null): void {
    remember(`owner-key-${groupId}`, key);
    this.#changes++;
  }
}

export const ownerKeys = new OwnerKeys();
