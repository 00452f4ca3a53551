import type { PageService } from "../shell/page-services";

/** Keeps the work in the address. That code is fetched only once there is something to keep. */
export const keepWork: PageService = (lab, signal) => {
  const linked = /[#&;](experiment|work)\b/.test(location.hash);
  // The link's experiment takes the place of the default one.
  lab.loadRequested ||= linked;
  let first: object | undefined;
  const unsubscribe = lab.subscribe(() => {
    first ??= lab.info;
    const { section, tool } = lab.presentation;
    if (lab.info !== first || lab.status.epoch || lab.experiment.changes) start();
    else if (section !== "playground" || tool) start();
  });
  const waiting = new AbortController();
  const start = (): void => {
    unsubscribe();
    waiting.abort();
    import("./address-keeper").then(
      ({ AddressKeeper }) => new AddressKeeper(lab, signal),
      (error: Error) => lab.fail(error),
    );
  };
  signal.addEventListener("abort", unsubscribe);
  addEventListener("hashchange", start, { signal: waiting.signal });
  if (location.hash) start();
};
