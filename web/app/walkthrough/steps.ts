export interface Step {
  kind: "sample" | "forward" | "error" | "backward" | "update";
  /** Counted as in a weight's address: −1 is the inputs. */
  layer: number;
}

/** Forward to the error, back to the first layer, and only then the updates. */
export function stepsOf(layers: number): Step[] {
  const each = (kind: Step["kind"]): Step[] =>
    Array.from({ length: layers }, (_, layer) => ({ kind, layer }));
  return [
    { kind: "sample", layer: -1 },
    ...each("forward"),
    { kind: "error", layer: layers - 1 },
    ...each("backward").reverse(),
    ...each("update").reverse(),
  ];
}
