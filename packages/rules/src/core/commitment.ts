import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Hashed in JavaScript because a page on plain HTTP has no `crypto.subtle`. */
export function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function commitmentOf(proofId: string, number: number, secret: number, salt: string): string {
  return hash(`${proofId}:${number}:${secret}:${salt}`);
}
