import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Hashed in JavaScript because a page on plain HTTP has no `crypto.subtle`. */
function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** A sprint's secret from 1 to `max`, out of the first 48 bits of its salt's hash. */
export function legSecret(salt: string, max: number): number {
  return 1 + (parseInt(hash(salt).slice(0, 12), 16) % max);
}

export function commitmentOf(code: string, number: number, secret: number, salt: string): string {
  return hash(`${code}:${number}:${secret}:${salt}`);
}
