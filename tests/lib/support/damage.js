import fc from "fast-check";

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(undefined, null, [], [1], [[]], [null], {}, true, "", "0,5", "１"),
  fc.constantFrom("__proto__", "constructor", -1, 0, 0.5, 2, 1e300, -1e300, 1e-300),
);
const strangeKey = fc.constantFrom("__proto__", "constructor", "toString", "data", "preset");

function spotsIn(parent, key) {
  const value = parent[key];
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  const inside = Array.isArray(value) ? keys.slice(0, 2) : keys;
  return [[parent, key], ...inside.flatMap((each) => spotsIn(value, each))];
}

/** A document's JSON, with any one value replaced or removed, or with a strange key beside it. */
export function damaged(json) {
  const spots = (holder) => spotsIn(holder, "root");
  const spot = fc.noBias(fc.nat(spots({ root: JSON.parse(json) }).length - 1));
  const added = fc.oneof({ arbitrary: fc.constant(null), weight: 5 }, strangeKey);
  return fc.tuple(spot, added, junk).map(([at, addedKey, value]) => {
    const holder = { root: JSON.parse(json) };
    const [parent, key] = spots(holder)[at];
    // Unlike assignment, this makes "__proto__" an ordinary key, as JSON.parse does.
    Object.defineProperty(parent, addedKey ?? key, { value, enumerable: true, writable: true });
    return JSON.stringify(holder.root) ?? "";
  });
}

/** Throws unless the error is one that tells a user the field or the cause. */
export function expectExplained(error) {
  const named = error.name === "ExperimentError" && error.field && error.reason;
  if (!named && !["SavedError", "TableError"].includes(error.name)) throw error;
  if (/\[object|NaN/.test(error.message)) throw error;
}
