/** Checks numbers against their declarations in the catalogue. */
import * as v from "valibot";
import type { MethodInfo, ParameterInfo } from "../catalog-types";
import { check, defined, numberIn } from "./check";
import { ExperimentError } from "./error";
import type { Notice, TrainingParameters } from "./types";

function schemaOf({ kind, min, max }: ParameterInfo): v.GenericSchema<number | boolean> {
  return kind === "flag" ? v.boolean() : numberIn(min, max, kind === "whole");
}

export function parameterSchemas(declared: ParameterInfo[]): v.ObjectEntries {
  return Object.fromEntries(declared.map((info) => [info.name, v.optional(schemaOf(info))]));
}

function parametersOf(method: MethodInfo): ParameterInfo[] {
  return [...method.parameters, ...method.common];
}

export function defaultsOf(method: MethodInfo): TrainingParameters {
  return Object.fromEntries(
    parametersOf(method).map((info) => [
      info.name,
      info.kind === "flag" ? info.default !== 0 : info.default,
    ]),
  );
}

export function ignored(name: string, method: MethodInfo): Notice {
  const message = `${method.name} does not use ${name}, so it is ignored.`;
  return { code: "ignored-parameter", subject: name, message };
}

/** The parameters that a method uses. Another method's get a notice; an unknown one is an error. */
export function chooseParameters(
  given: object,
  method: MethodInfo,
  methods: MethodInfo[],
  field: string,
): { values: TrainingParameters; notices: Notice[] } {
  const values: TrainingParameters = {};
  const notices: Notice[] = [];
  for (const [name, value] of Object.entries(defined(given))) {
    const isNamed = (info: ParameterInfo): boolean => info.name === name;
    const own = parametersOf(method).find(isNamed);
    const info = own ?? methods.flatMap(parametersOf).find(isNamed);
    if (!info) throw new ExperimentError(`${field}.${name}`, "is not a known key");
    const checked = check(schemaOf(info), value, `${field}.${name}`);
    if (own) values[name] = checked;
    else notices.push(ignored(name, method));
  }
  return { values, notices };
}

/** Flags become 0 and 1. */
export function asNumbers(values: TrainingParameters): Record<string, number> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Number(value)]));
}
