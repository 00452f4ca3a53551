const en = {
  file: "File",
  student: "Student",
  result: "Result",
  goalsMet: "Goals met",
  reached: (goal: string) => `${goal} (value)`,
  locks: "Locks",
  replay: "Replay",
  identical: "Identical runs",
  notes: "Notes",
  results: { passed: "passed", failed: "not passed", unmarked: "not marked" },
  met: "met",
  missed: "not met",
  kept: "kept",
  broken: (controls: string[]) => `broken: ${controls.join(", ")}`,
  replays: { agrees: "agrees", differs: "differs", unverified: "unverified" },
  group: (group: number, size: number) => `group ${group} (${size} files)`,
  claims: (figures: string[]) => `Claims ${figures.join(", ") || "other weights or figures"}.`,
  otherEngine: (version: number, figures: string[]) =>
    `Claims engine version ${version}, so it is scored on a new run. ` +
    `Its own claim, unverified: ${figures.join(", ")}.`,
  altered: "Its copy of the exercise has other goals, locks or settings than yours.",
  outlier: "Its copy of the exercise has other goals, locks or settings than most of the batch.",
  ownRules: "Marked by its own copy of the exercise.",
  repeated: "This student has more than one hand-in.",
};

const zh: typeof en = {
  file: "文件",
  student: "学生",
  result: "结果",
  goalsMet: "达成目标数",
  reached: (goal) => `${goal}（数值）`,
  locks: "锁定项",
  replay: "复现",
  identical: "雷同",
  notes: "备注",
  results: { passed: "通过", failed: "未通过", unmarked: "未能批改" },
  met: "达成",
  missed: "未达成",
  kept: "未改动",
  broken: (controls) => `被改动：${controls.join("、")}`,
  replays: { agrees: "一致", differs: "不一致", unverified: "无法核实" },
  group: (group, size) => `第 ${group} 组（共 ${size} 份）`,
  claims: (figures) => `作业自报：${figures.join("，") || "权值或指标与复现结果不同"}。`,
  otherEngine: (version, figures) =>
    `作业自报引擎版本为 ${version}，故按重新运行的结果评分。自报结果（未核实）：${figures.join("，")}。`,
  altered: "作业所附练习的目标、锁定项或设置与教师的不同。",
  outlier: "作业所附练习的目标、锁定项或设置与本批多数作业不同。",
  ownRules: "按作业所附的练习批改。",
  repeated: "该学生提交了多份作业。",
};

export const sheetTexts = { en, zh };
