import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Hashed in JavaScript because a page on plain HTTP has no `crypto.subtle`. */
export function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** What a commitment is the hash of. The page shows it, so that anyone can hash it again. */
export function committedText(proofId: string, number: number, secret?: number, salt?: string): string {
  return [proofId, number, secret, salt].join(":");
}

export function commitmentOf(proofId: string, number: number, secret: number, salt: string): string {
  return hash(committedText(proofId, number, secret, salt));
}
