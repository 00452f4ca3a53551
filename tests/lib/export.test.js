import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { exportFunction } from "../../web/lib";
import { scratchFolder } from "./support/folder";
import { modelCases } from "./support/models.js";

const root = scratchFolder();

const shell = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const bytes = (text) => [...Buffer.from(text)];
const isText = (value) => typeof value === "string";

/** Each runs the exported file in `folder` on some rows, and gives { outputs, classes }. */
const runners = {
  javascript(folder, rows) {
    const script = `import * as m from "./predict_network.mjs";
      const rows = JSON.parse(process.argv[1]);
      console.log(JSON.stringify({ outputs: m.predict(rows), classes: m.classify?.(rows) }));`;
    return JSON.parse(
      shell(folder, "node", "--input-type=module", "-e", script, JSON.stringify(rows)),
    );
  },
  python(folder, rows) {
    const script = `import json, sys, predict_network as m
rows = json.loads(sys.argv[1])
print(json.dumps({"outputs": m.predict(rows), "classes": hasattr(m, "classify") and m.classify(rows)}))`;
    return JSON.parse(shell(folder, "python3", "-W", "error", "-c", script, JSON.stringify(rows)));
  },
  matlab(folder, rows, run) {
    const cell = (value) => (isText(value) ? `char([${bytes(value)}])` : (value ?? "NaN"));
    const list = rows.map((row) => row.map(cell).join()).join(";");
    const hasClasses = run.problem.task !== "regression";
    // nargin parses the file, while syntax that MATLAB lacks is an error.
    const script = `warning('error', 'Octave:language-extension'); nargin('predict_network');
      warning('off', 'Octave:language-extension'); classes = [];
      [Y${hasClasses ? ", classes" : ""}] = predict_network(${run.table ? `{${list}}` : `[${list}]`});
      printf('%.17g ', Y'); printf('\\n%s', jsonencode(classes));`;
    const [outputs, classes] = shell(folder, "octave-cli", "-qf", "--eval", script).split("\n");
    return { outputs: outputs.trim().split(" ").map(Number), classes: JSON.parse(classes) };
  },
  c(folder, rows, run) {
    const hasText = run.table?.encoding.inputs.map(({ categories }) => Boolean(categories)) ?? [];
    const text = (value) =>
      value === null ? "0" : `(const char[]){${bytes(value).map((b) => `(char)${b}`)},0}`;
    const printClass = {
      regression: "",
      signs: 'printf("%d", class_of(y));',
      labels: 'printf("%s", class_of(y));',
    }[run.problem.task];
    const calls = rows.map((row) => {
      const numbers = row.filter((_, j) => !hasText[j]).map((value) => value ?? "NAN");
      const texts = row.filter((_, j) => hasText[j]).map(text);
      const extra = texts.length > 0 ? `(const char *[]){${texts}}, ` : "";
      return `if (predict_network((double[]){${numbers}}, ${extra}y)) return 1;
        for (int j = 0; j < OUTPUTS; j++) printf("%.17g ", y[j]);
        putchar(0); ${printClass} putchar(0);`;
    });
    const main = `#include <stdio.h>\n#include "predict_network.c"
      int main(void) { double y[OUTPUTS]; ${calls.join("\n")} }\n`;
    writeFileSync(join(folder, "main.c"), main);
    shell(folder, "cc", ..."-std=c99 -Wall -Wextra -pedantic -Werror main.c -lm".split(" "));
    const fields = shell(folder, "./a.out").split("\0");
    return {
      outputs: rows.map((_, i) => fields[2 * i].trim().split(" ").map(Number)),
      classes: rows.map((_, i) => fields[2 * i + 1]),
    };
  },
};

function runExport(language, { name, run }, rows) {
  const folder = join(root, language, name);
  const file = exportFunction(run, language);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file.name), file.code);
  return runners[language](folder, rows, run);
}

describe.each(Object.keys(runners))("the function exported for %s", (language) => {
  test.each(modelCases)("matches the run to 1e-12: $name", (each) => {
    const { run, rows, inputs } = each;
    const { outputs, classes } = runExport(language, each, rows);
    const expected = run.predict(inputs).flat();
    expect(outputs.flat()).toHaveLength(expected.length);
    for (const [i, output] of outputs.flat().entries()) {
      const tolerance = 1e-12 * Math.max(1, Math.abs(expected[i]));
      expect(Math.abs(output - expected[i])).toBeLessThanOrEqual(tolerance);
    }
    if (run.problem.task !== "regression")
      expect(classes.map(String)).toEqual(run.classify(inputs));
  });

  test("refuses an unknown category, and a missing input that it cannot fill", () => {
    const each = modelCases.find(({ name }) => name === "text inputs");
    const refusal = language === "c" ? /a\.out/ : /is missing|no category|cannot be/;
    const [row] = each.rows;
    expect(() => runExport(language, each, [row.with(1, "unheard of")])).toThrow(refusal);
    expect(() => runExport(language, each, [row.with(0, null)])).toThrow(refusal);
  });
});
