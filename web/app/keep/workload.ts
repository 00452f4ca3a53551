import type { Experiment } from "../../lib/experiment/types";

/** About a second of arithmetic. */
const HEAVY = 2e9;
/** The points at which the plots evaluate a network. */
const PLOTTED = 10_000;

/**
 * Whether just opening an experiment would take long. Pause stops training, but not the first
 * pass over the data. The experiment is unchecked; one that makes no sense is refused at once.
 */
export function isHeavy({ data, network, changes }: Experiment): boolean {
  try {
    const [rows, inputs, outputs] = sizeOf(data);
    const sizes = [inputs, ...(network?.hidden ?? [20]), outputs];
    const weights = sizes.slice(1).reduce((sum, size, i) => sum + size * (sizes[i] + 1), 0);
    const atStart = changes?.filter(({ epoch }) => epoch === 0) ?? [];
    const drawn = atStart.flatMap((edit) => ("points" in edit && edit.points.inputs) || []).length;
    // Each change at epoch 0 costs another pass.
    return weights * (PLOTTED + (rows + drawn) * (1 + atStart.length)) > HEAVY;
  } catch {
    return false;
  }
}

/** A text column becomes a column for each of its texts. */
function widthOf(values: unknown[]): number {
  return new Set(values.filter((value) => typeof value === "string")).size || 1;
}

const total = (widths: number[]): number => widths.reduce((sum, width) => sum + width, 0);

function sizeOf(data: Experiment["data"]): [rows: number, inputs: number, outputs: number] {
  if (!data || "name" in data) return [data?.count ?? 500, 2, 1];
  if (!("table" in data)) {
    const { inputs, targets } = data;
    const outputs = Array.isArray(targets[0]) ? targets[0].length : widthOf(targets);
    return [inputs.length, inputs[0].length, outputs];
  }
  const { columns } = data.table;
  const named = columns.filter(({ name }) => [data.target].flat().includes(name));
  const outputs = (named.length > 0 ? named : columns).map(({ values }) =>
    data.task === "classification" ? new Set(values).size : widthOf(values),
  );
  const rows = columns[0].values.length + (data.test?.columns[0].values.length ?? 0);
  const inputs = total(columns.map(({ values }) => widthOf(values))) * (data.lags ?? 1);
  return [rows, inputs, total(outputs)];
}
