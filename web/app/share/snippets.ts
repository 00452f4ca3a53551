/** The link, the tag and the iframe for one figure. */
import type { Experiment } from "../../lib/experiment/types";
import { type LinkOptions, packLink } from "../../lib/link";
import { experimentFormat, toJson } from "../../lib/saved";

export interface Figure {
  /** None for a lesson, which `options` names. */
  experiment?: Experiment;
  /** The element's other attributes. */
  options: LinkOptions;
}

/** Without the last two, a browser blocks downloads and printing, and says nothing. */
const SANDBOX = "allow-scripts allow-downloads allow-modals";

/** An untouched preset is written as its name alone. */
function presetOnly({ preset, version, engine, epoch, changes, ...rest }: Experiment): boolean {
  return Boolean(preset) && !epoch && !changes?.length && Object.keys(rest).length === 0;
}

/** The attributes that stand for the experiment, where it need not be written out. */
function inWords(experiment?: Experiment): LinkOptions | undefined {
  if (!experiment) return {};
  return presetOnly(experiment) ? { preset: experiment.preset! } : undefined;
}

function attribute(name: string, value: string): string {
  if (value === "") return name;
  const quote = value.includes('"') ? "'" : '"';
  const escaped = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("'", "&#39;");
  return `${name}=${quote}${escaped}${quote}`;
}

function element(name: string, attributes: LinkOptions): string {
  const written = Object.entries(attributes).map((entry) => attribute(...entry));
  return `<${[name, ...written].join(" ")}></${name}>`;
}

export async function linkTo(page: string, { experiment, options }: Figure): Promise<string> {
  if (!experiment) return `${page}#${new URLSearchParams({ lesson: options.lesson })}`;
  return page + (await packLink(experimentFormat, experiment));
}

export function tagFor(site: string, { experiment, options }: Figure): string {
  const source: LinkOptions = inWords(experiment) ?? { experiment: toJson(experiment) };
  const script = element("script", { src: `${site}backprop-lab.js`, defer: "" });
  return `${script}\n${element("backprop-lab", { ...source, ...options })}`;
}

export async function iframeFor(site: string, figure: Figure, height: number): Promise<string> {
  const { experiment, options } = figure;
  const words = inWords(experiment);
  const fragment = words
    ? `#${new URLSearchParams({ ...words, ...options })}`
    : await packLink(experimentFormat, experiment!, options);
  return element("iframe", {
    src: `${site}embed.html${fragment}`,
    title: "Backprop Lab",
    width: "100%",
    height: String(height),
    style: "border: 0",
    loading: "lazy",
    sandbox: SANDBOX,
  });
}
