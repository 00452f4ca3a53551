/** A table from `{ name: values }`. */
export const tableOf = (columns) => ({
  columns: Object.entries(columns).map(([name, values]) => ({ name, values })),
});
