import { seededRandom } from "@numberhall/rules";

const CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ";
export const SHORTEST_CODE = 5;
export const LONGEST_CODE = 8;
/** At most one code in this many is in use, so that guessing one is slow. */
const SPARSENESS = 1_000;

/** Words that can still be read without their vowels, or with V for U. */
const RUDE =
  /F[CKQX]|F.CK|FV[CKQX]|PH[CKQ]|[CK]V?NT|SHT|NG[GRZ]|NGH|FG[GST]|KKK|WTF|STF|D[CX]K|DK[HS]|TWT|PSS|[CK]CK|SLV?T|WHR|B[T]?CH|PRN|SX|XXX|RTRD|WNK|J[SZ]Z|JZM|NZ|HTL|[CK]VM|TTS|PNS|VGN|DLD|RPD|RPST|KLL|KMS|SP[CK]|CHNK|TRNN|BLLS|BST[RD]|CRP|DMN|SCK|MLF|BJ|BDSM|GTF|PD[FP]/;

export function codeLengthFor(rooms: number): number {
  let length = SHORTEST_CODE;
  while (length < LONGEST_CODE && rooms * SPARSENESS >= CONSONANTS.length ** length) length++;
  return length;
}

/** The code that a hash names, at its longest. Every prefix of it that can be a code is clean. */
export function codeFrom(hash: Uint8Array): string {
  const words = new DataView(hash.buffer, hash.byteOffset);
  const letters = Array.from({ length: LONGEST_CODE }, (_, index) =>
    seededRandom(words.getUint32(index * 4)),
  );
  for (;;) {
    const code = letters.map((random) => CONSONANTS[random(CONSONANTS.length)]).join("");
    if (!RUDE.test(code)) return code;
  }
}

/** A clean code that rests on more of a secret than `codeFrom` reads. `bytesFor` gives 32 new bytes for each try. */
export function longCodeFrom(bytesFor: (attempt: number) => Uint8Array, length: number): string {
  for (let attempt = 0; ; attempt++) {
    const words = new DataView(Uint8Array.from(bytesFor(attempt)).buffer);
    const letterAt = (index: number): string =>
      CONSONANTS.charAt(words.getUint16(index * 2) % CONSONANTS.length);
    const code = Array.from({ length }, (_, index) => letterAt(index)).join("");
    if (!RUDE.test(code)) return code;
  }
}
