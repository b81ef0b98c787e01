import { missing } from "./refusal";

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** For ids from an address: PostgreSQL fails on a malformed one, where "not found" is the right reply. */
export function checkedId(id: string, noun: string): string {
  if (!UUID.test(id)) throw missing(noun);
  return id;
}
