const script = document.currentScript as HTMLScriptElement | null;

/** The folder that the site's files are in; undefined in the single file, which has no others. */
export const siteAddress = script?.src ? new URL(".", script.src).href : undefined;

export const SINGLE_FILE = "backprop-lab.html";
