/** Needs no toolbox, and keeps to what old MATLAB versions and Octave both run. */
import type { Model } from "../run/types";
import { activationFormulas, featureFormulas } from "./formulas";
import { columnsOf, fills, hasText, heading, literal, numbers, when } from "./source";

/** Older MATLAB reads files in the system's encoding, so all but ASCII is given as bytes. */
function text(value: string): string {
  if (/^[ -~]*$/.test(value)) return `'${value.replaceAll("'", "''")}'`;
  return `native2unicode(uint8([${new TextEncoder().encode(value).join(" ")}]), 'UTF-8')`;
}

const cells = (values: string[]): string => `{${values.map(text).join(", ")}}`;
const elementwise = (formula: string): string => formula.replace(/[*/]/g, ".$&");

function layer({ w, b, activation }: Model["layers"][number], index: number): string {
  const output =
    activation === "softmax"
      ? `a = exp(bsxfun(@minus, n, max(n, [], 2)));
a = bsxfun(@rdivide, a, sum(a, 2));`
      : `a = ${elementwise(activationFormulas[activation])};`;
  return `% Layer ${index + 1}: ${activation}. W has a row a neuron.
W = [
${w.map((row) => `    ${numbers(row)}`).join("\n")}
];
b = [${numbers(b)}];
n = bsxfun(@plus, a * W', b);
${output}
`;
}

function encodeText(model: Model): string {
  const columns = columnsOf(model).map(({ categories }, i) =>
    categories.length > 0
      ? `    one_hot(X(:, ${i + 1}), ${cells(categories)})`
      : `    cellfun(@number, X(:, ${i + 1}))`,
  );
  return `a = [ ...\n${columns.join(", ...\n")}];`;
}

const textFunctions = `
function value = number(value)
if isempty(value)
    value = NaN;
elseif ischar(value)
    error('Expected a number, got "%s".', value);
end
value = double(value);
end

function a = one_hot(values, categories)
a = NaN(numel(values), numel(categories));
for i = 1:numel(values)
    value = values{i};
    if isempty(value) || (isnumeric(value) && isnan(value)), continue; end
    if isnumeric(value), value = num2str(value); end
    a(i, :) = strcmp(value, categories);
    if ~any(a(i, :)), error('There is no category "%s".', value); end
end
end
`;

function classes({ task, outputNames }: Model): string {
  if (task !== "labels") return when(task === "signs", "classes = sign(Y);\n");
  return `names = ${cells(outputNames)};
[~, best] = max(Y, [], 2);
classes = reshape(names(best), [], 1);
`;
}

export function matlab(model: Model): string {
  const { inputScaling: into, outputScaling: back } = model;
  const results = model.task === "regression" ? "Y" : "[Y, classes]";
  const width = columnsOf(model).length;
  const usage = [
    `  ${results} = predict_network(X)`,
    `  X is a ${hasText(model) ? "cell array" : "matrix"} with a ROW a sample, and so is laid out like the`,
    "  spreadsheet, not like the input of sim. Y is a matrix with a row a sample.",
    ...(fills(model) ? ["  NaN is a missing input, filled from the training rows."] : []),
  ];
  const features = featureFormulas(model, "a(:, 1)", "a(:, 2)").map(elementwise);
  const missing = fills(model)
    ? `means = repmat([${numbers(model.fill)}], size(a, 1), 1);
a(isnan(a)) = means(isnan(a));`
    : "if any(isnan(a(:))), error('An input is missing.'); end";

  return `function ${results} = predict_network(X)
${heading(model, "%", usage)}

if size(X, 2) ~= ${width}
    error('X needs a row a sample and ${width} columns, but has %d columns.', size(X, 2));
end
${hasText(model) ? encodeText(model) : "a = double(X);"}
${missing}
${when(features.length > 0, `a = [a, ${features.join(", ")}];\n`)}
% Scale the inputs. A column that was constant in training has no effect.
centre = [${numbers(into.centre)}];
spread = [${numbers(into.spread)}];
spread(spread == 0) = Inf;
a = bsxfun(@rdivide, bsxfun(@minus, a, centre), spread) + ${literal(into.offset)};

${model.layers.map(layer).join("\n")}
% Back to the data's own units.
centre = [${numbers(back.centre)}];
spread = [${numbers(back.spread)}];
Y = bsxfun(@plus, bsxfun(@times, a - ${literal(back.offset)}, spread), centre);
${classes(model)}end
${when(hasText(model), textFunctions)}`;
}
