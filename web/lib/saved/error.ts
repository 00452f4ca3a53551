export type SavedFault =
  | "empty"
  | "too-large"
  | "encoding"
  | "cut-off"
  | "syntax"
  | "foreign"
  | "other-kind"
  | "newer"
  | "link-cut"
  | "link-mangled"
  | "link-too-large";

/** A file or link that cannot be opened. `message` is English; the rest lets a page translate. */
export class SavedError extends Error {
  override readonly name = "SavedError";

  constructor(
    readonly code: SavedFault,
    message: string,
    /** The kind, version, limit in megabytes or syntax fault concerned. */
    readonly subject = "",
  ) {
    super(message);
  }
}
