/**
 * The name of the file that a table came from. The shelf keeps it; the experiment does not, so that
 * it stays out of links and hand-ins.
 */
export const fileNames = new WeakMap<object, string>();
