/** A copy with one item changed, as `Array.with` gives from Chrome 110 on. */
export function replaced<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  return list.map((each, i) => (i === index ? item : each));
}
