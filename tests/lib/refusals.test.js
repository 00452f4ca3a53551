import { expect, test } from "vitest";
import { explain } from "../../web/app/faults/explain";
import { REFUSALS } from "../../web/app/faults/refusals";
import { createRun } from "../../web/lib";
import { sharedEngine } from "../../web/lib/engine/shared";
import { readSaved } from "../../web/lib/saved";
import { planSearch } from "../../web/lib/search/plan";

const count = (length, item) => Array.from({ length }, (_, i) => item(i));
const rows = (...values) => values.map((value) => [value].flat());
const fit = (targets, inputs = targets.map((_, i) => [i])) => ({
  data: { inputs, targets },
  split: {},
});
const line = fit(rows(0, 5, 9));
const labels = (length) => fit(count(length, String));
const layers = (hidden, method) => ({ ...line, network: { hidden }, training: { method } });
const entropy = (base, output, scale = "none") => ({
  ...base,
  scale,
  network: { activations: ["tansig", output] },
  training: { method: "traingd", loss: "crossentropy" },
});
const long = fit(count(3000, (i) => [i]));

/** An experiment or a call that is refused, and what the Chinese must then hold. */
const cases = [
  [layers([100, 100], "trainbfg"), /10401 阶.*5000.*trainscg/],
  [{ ...layers([100, 100], "trainlm"), data: long.data }, /3000 × 10401.*trainscg/],
  [layers([1024, 1024]), /1052673 个权值.*1000000/],
  [layers(count(9, () => 1)), /最多 8 层/],
  [labels(1025), /1025 个类别/],
  [fit([count(1025, Number)]), /1025 列/],
  [fit(count(20_000, (i) => String(i % 1000))), /20020000 个数值/],
  [() => new ArrayBuffer(2 ** 50), /内存不足/],
  [{ ...line, split: { test: [0, 1, 2] } }, /训练集为空/],
  [{ ...line, split: { test: 0.5, validation: 0.5 } }, /比例之和/],
  [async () => (await createRun(line)).change({ points: { erase: [0, 1, 2] } }), /至少要保留/],
  [fit(["$1", "$1"]), /“\$1”类/],
  [async () => planSearch(await sharedEngine(), line), /只有 3 个样本/],
  [{ ...line, features: ["xy"] }, /xy 需要两个输入/],
  [entropy(line, "softmax"), /恒等于 1/],
  [entropy(line, "purelin"), /不能是 purelin/],
  [entropy(line, "logsig"), /0 到 1 之间/],
  [entropy(fit(rows([1, 1], [0, 1])), "softmax"), /之和必须为 1/],
  [{ ...fit(rows(1e300, 0)), scale: "none" }, /误差过大/],
  [{ ...fit(rows(0, 1), rows(1e300, 0)), features: ["x^2"] }, /输入过大/],
  [{ ...fit(rows(1.7e308, -1.7e308, 1.7e308)), scale: "standard" }, /取值范围过大/],
  [
    { ...line, training: { method: "traingdm", mc: 2 } },
    /training.mc 应为 0 到 1 之间的数，现为 2/,
  ],
  [layers([2000]), /1 到 1024 之间的整数，现为 2000/],
  [{ ...line, training: { goal: -1 } }, /training.goal 应为不小于 0 的数/],
  [{ ...line, seed: 0.5 }, /seed 应为不小于 0 的整数/],
  [{ ...line, sead: 1 }, /无法识别字段 sead/],
  [{}, /缺少字段 data/],
  [{ ...line, scale: 1 }, /字段 scale 的内容有误.*minmax/],
  [{ data: { table: { columns: [{ name: "a", values: [1] }] }, target: "b" } }, /缺少“b”列/],
  [() => readSaved([], Buffer.from("\ufeff{}", "utf16le")), /记事本.*UTF-8/],
];

test("each refusal that the page can cause reads in Chinese", async () => {
  const messages = [];
  for (const [cause, chinese] of cases) {
    const attempt = async () => (typeof cause === "function" ? cause() : createRun(cause));
    const error = await attempt().then(() => new Error("Accepted"), Object);
    expect.soft(explain(error, "zh")).toMatch(chinese);
    messages.push(error.message);
  }
  const unused = REFUSALS.filter(([english]) => !messages.some((each) => english.test(each)));
  // tests/browser/recovery.test.js causes this one.
  expect(unused.map(([english]) => english)).toEqual([/^Could not load /]);
});
