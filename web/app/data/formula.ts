/** Samples a typed formula. The experiment keeps the points, so no replay depends on this. */
import * as math from "mathjs/number";
import type { RowData } from "../../lib/experiment/types";
import { along } from "../plot/field";
import type { Axis } from "../../lib/run/types";
import { NAME_START } from "./formula-name";

const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  ...{ sin: Math.sin, cos: Math.cos, tan: Math.tan, asin: Math.asin, acos: Math.acos },
  ...{ atan: Math.atan, sinh: Math.sinh, cosh: Math.cosh, tanh: Math.tanh, exp: Math.exp },
  ...{ log: Math.log, ln: Math.log, log2: Math.log2, log10: Math.log10, sqrt: Math.sqrt },
  ...{ abs: Math.abs, sign: Math.sign, floor: Math.floor, ceil: Math.ceil, round: Math.round },
};
const CHOOSERS = { min: Math.min, max: Math.max };
const CONSTANTS = { pi: Math.PI, e: Math.E };
export const FUNCTION_NAMES = Object.keys({ ...FUNCTIONS, ...CHOOSERS });

// Only arithmetic and comparisons: the rest of the library stays out of the page.
const { parse } = math.create({
  ...math.parseDependencies,
  ...{ ...math.addDependencies, ...math.subtractDependencies, ...math.multiplyDependencies },
  ...{ ...math.divideDependencies, ...math.powDependencies },
  ...{ ...math.unaryMinusDependencies, ...math.unaryPlusDependencies },
  ...{ ...math.smallerDependencies, ...math.smallerEqDependencies },
  ...{ ...math.largerDependencies, ...math.largerEqDependencies },
});
const OPERATORS = ["+", "-", "*", "/", "^", "<", "<=", ">", ">="];

export class FormulaError extends Error {
  constructor(
    readonly fault: "syntax" | "unknown" | "call" | "no-values" | "range",
    /** The part of the formula at fault. */
    readonly subject = "",
  ) {
    super(`${fault} ${subject}`);
  }
}

/** Without a leading "y =", and with the plain forms of superscripts and full-width characters. */
function rightSide(typed: string): string {
  return typed
    .replace(/[⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .replace(/^\s*(?:[ty]|f\(x\))\s*=/i, "")
    .trim();
}

/** Reads what people copy from MATLAB, Python or a textbook. */
function tidied(formula: string): string {
  return formula
    .toLowerCase()
    .replace(/;\s*$/, "")
    .replace(/\.(?=[*/^])/g, "")
    .replaceAll("**", "^")
    .replace(/[×·]/g, "*")
    .replaceAll("−", "-")
    .replaceAll("π", " pi ")
    .replace(/(?<![a-z])(x|pi)\s*\(/g, "$1*(");
}

function checkNode(node: math.MathNode, path: string): void {
  if (math.isFunctionNode(node)) {
    const { name } = node.fn;
    if (!FUNCTION_NAMES.includes(name)) throw new FormulaError("unknown", name);
    if (name in FUNCTIONS && node.args.length !== 1) throw new FormulaError("call", name);
  } else if (math.isSymbolNode(node)) {
    if (path === "fn" || node.name === "x" || Object.hasOwn(CONSTANTS, node.name)) return;
    throw new FormulaError(FUNCTION_NAMES.includes(node.name) ? "call" : "unknown", node.name);
  } else if (math.isOperatorNode(node)) {
    if (!OPERATORS.includes(node.op)) throw new FormulaError("unknown", node.op);
  } else if (math.isConstantNode(node)) {
    if (typeof node.value !== "number") throw new FormulaError("syntax");
  } else if (!["ParenthesisNode", "ConditionalNode", "RelationalNode"].includes(node.type)) {
    throw new FormulaError("syntax");
  }
}

function compile(typed: string): (x: number) => number {
  let tree: math.MathNode;
  try {
    tree = parse(tidied(typed));
  } catch {
    throw new FormulaError("syntax");
  }
  tree.traverse(checkNode);
  const code = tree.compile();
  return (x) => Number(code.evaluate({ ...FUNCTIONS, ...CHOOSERS, ...CONSTANTS, x }));
}

const short = (value: number): number => Number(value.toPrecision(10));

/** Leaves out each x at which the formula has no finite value. The target is named after it. */
export function sampleFormula(typed: string, axis: Axis): RowData {
  if (!(axis.from < axis.to)) throw new FormulaError("range");
  const formula = rightSide(typed);
  const target = compile(formula);
  const points = Array.from({ length: axis.count }, (_, i) => short(along(axis, i)))
    .map((x) => [x, short(target(x))])
    .filter((point) => point.every(Number.isFinite));
  if (points.length < 2) throw new FormulaError("no-values");
  return {
    inputs: points.map(([x]) => [x]),
    targets: points.map(([, t]) => [t]),
    targetNames: [NAME_START + formula],
  };
}
