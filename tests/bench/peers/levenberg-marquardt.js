// ml-levenberg-marquardt on a 1-n-1 tanh network. Its parameters are the hidden
// weights, the hidden biases, the output weights and the output bias.
import { levenbergMarquardt } from "ml-levenberg-marquardt";

const model = (p) => (x) => {
  const n = (p.length - 1) / 3;
  let sum = p[3 * n];
  for (let j = 0; j < n; j++) sum += p[2 * n + j] * Math.tanh(p[j] * x + p[n + j]);
  return sum;
};

function jacobianFunction(p) {
  const n = (p.length - 1) / 3;
  const partials = new Float64Array(p.length).fill(1);
  return (x) => {
    for (let j = 0; j < n; j++) {
      const a = Math.tanh(p[j] * x + p[n + j]);
      const slope = p[2 * n + j] * (1 - a * a);
      partials[j] = slope * x;
      partials[n + j] = slope;
      partials[2 * n + j] = a;
    }
    return partials;
  };
}

/** The fit to `goal` under whichever damping needs the fewest iterations; null if none gets there. */
export function bestFit(data, [hidden, output], { goal, dampings, analytic }) {
  const initialValues = [...hidden.w.flat(), ...hidden.b, ...output.w[0], ...output.b];
  const errorTolerance = goal * data.x.length;
  const jacobian = analytic ? { jacobianFunction } : { gradientDifference: 1e-6 };
  let best = null;
  for (const { damping, factor } of dampings) {
    const maxIterations = best?.iterations ?? 100;
    const steps = { damping, dampingStepUp: factor, dampingStepDown: factor };
    const settings = { initialValues, errorTolerance, maxIterations, ...jacobian, ...steps };
    const fit = () => levenbergMarquardt(data, model, settings);
    // It returns the last weights that gained more than the tolerance, so up to twice the goal.
    const { iterations, parameterError } = fit();
    if (iterations < maxIterations && parameterError <= 2 * errorTolerance) {
      best = { fit, iterations };
    }
  }
  return best;
}
