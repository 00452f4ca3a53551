export { SavedError, type SavedFault } from "./error";
export { toJson } from "./json";
export * from "./saved";
