const script = document.currentScript as HTMLScriptElement | null;

/** The folder that the site's files are in; undefined in the single file, which has no others. */
export const siteAddress = script?.src ? new URL(".", script.src).href : undefined;

export const SINGLE_FILE = "backprop-lab.html";

/** Whether an address works only on this computer. */
export const isLocal = (address: string): boolean =>
  /^(file:|https?:\/\/(localhost|127\.|\[::1\]))/.test(address);
