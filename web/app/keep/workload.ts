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
    const [rows, inputs] = sizeOf(data);
    const sizes = [inputs, ...(network?.hidden ?? [20]), 1];
    const weights = sizes.slice(1).reduce((sum, size, i) => sum + size * (sizes[i] + 1), 0);
    const atStart = changes?.filter(({ epoch }) => epoch === 0) ?? [];
    const drawn = atStart.flatMap((edit) => ("points" in edit && edit.points.inputs) || []).length;
    // Each change at epoch 0 costs another pass.
    return weights * (PLOTTED + (rows + drawn) * (1 + atStart.length)) > HEAVY;
  } catch {
    return false;
  }
}

function sizeOf(data: Experiment["data"]): [rows: number, inputs: number] {
  if (!data || "name" in data) return [data?.count ?? 500, 2];
  if ("inputs" in data && !("table" in data)) return [data.inputs.length, data.inputs[0].length];
  const { columns } = data.table;
  const widths = columns.map(
    ({ values }) => new Set(values.filter((v) => typeof v === "string")).size || 1,
  );
  return [columns[0].values.length, widths.reduce((sum, width) => sum + width) * (data.lags ?? 1)];
}
