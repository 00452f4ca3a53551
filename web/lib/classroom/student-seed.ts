/** One spelling of a name or number: spacing, case and full-width forms make no difference. */
export function studentKey(student: string): string {
  return student
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .toLowerCase();
}

/** 64-bit FNV-1a over UTF-8. */
export function textHash(text: string): bigint {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash;
}

/** A student's own seed, below 10⁹. Saved hand-ins depend on it, so it must never change. */
export function studentSeed(student: string): number {
  return Number(textHash(studentKey(student)) % 1_000_000_000n);
}
