/** Facts about a table's columns, kept because each takes a pass over the table. */
import { suggestRoles } from "../../lib/table/roles";
import { toTable } from "../../lib/table/schema";
import type { Column, RoleReason, Roles, TableInput } from "../../lib/table/types";
import type { Choices } from "./state";

const columns = new WeakMap<TableInput, Column[]>();
const latest = new WeakMap<TableInput, { key: string; roles: Roles }>();

export function columnsOf(table: TableInput): Column[] {
  if (!columns.has(table)) columns.set(table, toTable(table).columns);
  return columns.get(table)!;
}

/** What is suggested around the chosen target. */
export function suggestionFor({ table, target }: Choices): Roles {
  const key = JSON.stringify(target);
  if (latest.get(table)?.key !== key)
    latest.set(table, { key, roles: suggestRoles(table, target) });
  return latest.get(table)!.roles;
}

/** Why a column is no input by default. */
export function whyUnused(choices: Choices, name: string): RoleReason | undefined {
  const column = suggestionFor(choices).columns.find((each) => each.name === name);
  return column?.role === "ignored" ? column.reason : undefined;
}
