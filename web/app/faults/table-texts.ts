/** The library's messages about tables, in the page's language. */
import { TABLE_MESSAGES, type TableCode } from "../../lib/table/messages";
import type { Translated } from "../ui/texts";

export const tableTexts: Translated<Record<TableCode, string>> = {
  en: TABLE_MESSAGES,
  zh: {
    "file-too-large": "文件超过了 {megabytes} MB 的上限。",
    "too-many-cells": "表格超过了 {cells} 个单元格的上限。",
    "unpacks-too-large": "工作簿解压后超过了 {megabytes} MB 的上限。",
    "no-data": "没有找到数据行。",
    "not-a-table": "这不是表格。请打开 CSV、TSV、文本、.xlsx 或 .xls 文件。",
    "broken-workbook": "工作簿已损坏或设有密码（{detail}），请重新保存后再试。",
    "unknown-sheet": "没有名为“{sheet}”的工作表。现有工作表：{sheets}。",
    "unknown-encoding": "无法识别编码“{encoding}”。",
    "broken-quote": "第 {row} 行的引号没有正确闭合。",
    "uneven-row":
      "第 {row} 行有 {found} 个单元格，应为 {expected} 个。请检查分隔符，以及该行是否有空缺或多余的逗号。",
    "ambiguous-separator": "“{text}”中的逗号可能是小数点，也可能是分隔符。请指定分隔符。",
    "ambiguous-number": "{cell} 的“{text}”中可能是小数点，也可能是千位分隔符。请指定小数点符号。",
    "matlab-syntax": "“{text}”不属于普通的 MATLAB 矩阵，请只粘贴数值。",
    "matlab-sizes": "矩阵 {names} 的样本数不一致。",
    "matlab-display":
      "MATLAB 显示该矩阵时作了缩放或折行（“{text}”）。请从变量编辑器复制，或粘贴 mat2str 的结果。",
    "bad-field": "{field}：{detail}",
    "missing-column": "缺少“{column}”列。现有的列：{columns}。",
    "no-target": "没有适合作为目标的列，请选择一列。",
    "no-inputs": "没有可作为输入的列。请选择一列，或把目标当作时间序列。",
    "target-is-input": "“{column}”列不能既是输入又是目标。",
    "date-column": "“{column}”列是日期，不能作为输入或目标。",
    "text-target": "“{column}”列是文本，只能单独作为分类的目标。",
    "several-class-targets":
      "用多个目标列分类时，每个样本应恰有一列为 1，而样本 {sample} 有 {count} 列为 1。",
    "one-class": "“{column}”列只有“{value}”一个类别，至少需要两个。",
    "unseen-class": "测试文件中的类别“{value}”不在已有类别中：{known}。",
    "no-rows": "没有一行同时具备全部输入和目标，请检查“{column}”列。",
    "series-too-short": "序列只有 {rows} 个值，不够使用 {lags} 阶滞后。",
    "not-a-number": "“{column}”列（样本 {sample}）的“{value}”不是明确的数值。",
    "unseen-category":
      "“{column}”列（样本 {sample}）的“{value}”在训练中没有出现过。已知的取值：{known}。",
    "cannot-forecast": "向后预测需要“{column}”的取值，但这些值未知。",
    "stray-text": "{cell} 的“{text}”不是数值，按缺失处理（“{column}”列共 {count} 处）。",
    "assumed-decimal-point": "“{text}”（{cell}）中的点按小数点处理。",
    "thousands-mark": "{cell} 的“{text}”读作 {value}。",
    "merged-spelling": "{cell} 的“{text}”读作“{value}”。",
    "skipped-rows": "以下各行是标题、单位、合计或备注，已略去：{rows}。",
    "samples-in-columns": "每一列读作一个样本。",
    "untrained-category": "“{column}”列的“{value}”没有出现在训练集中，因此没有对应的输入。",
  },
};
