// It is apart from random.ts, which the join screen loads, because it needs SHA-256.

import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Random } from "./random.ts";

/** A repeatable generator that nobody can foretell without its seed, so that what is dealt later is fixed from the start. */
export function secretRandom(seed: string): Random {
  let [blocks, used, words] = [0, 0, new DataView(new ArrayBuffer(0))];
  return (below) => {
    if (used === words.byteLength)
      [words, used] = [new DataView(sha256(utf8ToBytes(`${seed}:${blocks++}`)).slice().buffer), 0];
    used += 8;
    // 53 bits, so that even the widest range is drawn evenly.
    const share = (words.getUint32(used - 8) * 2 ** 21 + (words.getUint32(used - 4) >>> 11)) / 2 ** 53;
    return Math.floor(share * below);
  };
}
