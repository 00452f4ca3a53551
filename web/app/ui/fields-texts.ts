import { defineTexts } from "./texts";

export const texts = defineTexts({
  en: {
    "not-a-number": (typed: string) => (typed ? `“${typed}” is not a number.` : "Type a number."),
    ambiguous: (typed: string) => `“${typed}” could mean two numbers. Leave out the comma.`,
    "not-whole": (typed: string) => `“${typed}” is not a whole number.`,
    positive: "Must be above 0.",
    least: (limit: string) => `Must be at least ${limit}.`,
    most: (limit: string) => `Must be at most ${limit}.`,
  },
  zh: {
    "not-a-number": (typed) => (typed ? `“${typed}”不是数字。` : "请输入数字。"),
    ambiguous: (typed) => `“${typed}”有歧义，请去掉逗号。`,
    "not-whole": (typed) => `“${typed}”不是整数。`,
    positive: "必须大于 0。",
    least: (limit) => `不能小于 ${limit}。`,
    most: (limit) => `不能大于 ${limit}。`,
  },
});
