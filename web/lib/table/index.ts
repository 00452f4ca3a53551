export { encodeRows } from "./encoding";
export { TableError } from "./messages";
export { readTable } from "./read";
export { suggestRoles } from "./roles";
export type * from "./types";
