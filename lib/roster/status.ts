import { fold } from "./cells";

const LEFT =
  /^(inactiv|tobedeleted|deleted|withdr|dropped|left|transferred|graduated|exited|unenrol|notenrol|disabled|baja$|retirad|[iw]$)/;
const YES = /^(true|yes|y|si|x|1)$/;
const NO = /^(false|no|n|0)$/;
const ASKS_IF_HERE = /^(is)?(active|activo|enabled|enableduser|enrolled)$/;
const ASKS_IF_GONE = /^(is)?(inactive|withdrawn)$/;
/** PowerSchool's Enroll_Status: 0 is active, -1 is not yet enrolled, and 1 to 4 are ways of having left. */
const POWERSCHOOL_CODE = /^(-1|[0-4])$/;

export interface StatusRule {
  isOut: (status: string) => boolean;
  note: string | null;
}

/** A spreadsheet may write 2 as 2.0, 2,00 or 2.0E+00. */
function asPlainNumber(status: string): string {
  const number = Number(status.replace(",", ".").replace("−", "-"));
  return status !== "" && Number.isInteger(number) ? String(number) : status;
}

/** What a column's values mean depends on its heading: 0 is "here" under Enroll_Status and "gone" under Active. */
export function statusRule(heading: string, statuses: string[]): StatusRule {
  const key = fold(heading);
  const says = (pattern: RegExp, status: string): boolean => pattern.test(fold(asPlainNumber(status)));
  if (ASKS_IF_GONE.test(key))
    return { isOut: (status) => says(YES, status) || says(LEFT, status), note: null };
  if (ASKS_IF_HERE.test(key))
    return { isOut: (status) => says(NO, status) || says(LEFT, status), note: null };

  const codes = statuses.map(asPlainNumber).filter((status) => /^-?\d+$/.test(status));
  const isPowerSchool =
    key.endsWith("enrollstatus") ||
    (key.startsWith("enrol") && codes.includes("0") && codes.some((code) => !/^[01]$/.test(code)));
  if (isPowerSchool && codes.length > 0 && codes.every((code) => POWERSCHOOL_CODE.test(code))) {
    return {
      isOut: (status) => /^(-1|[1-4])$/.test(asPlainNumber(status)) || says(LEFT, status),
      note: `“${heading}” is read as PowerSchool writes it: only 0 means enrolled.`,
    };
  }
  return {
    isOut: (status) => says(LEFT, status) || says(/^(false|no)$/, status),
    note:
      new Set(codes).size > 1
        ? `“${heading}” holds numbers that do not say who has left, so nobody is skipped for them. Take leavers out of the list.`
        : null,
  };
}
