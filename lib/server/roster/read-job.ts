import { UnreadableList } from "@/lib/roster/types";
import { READERS } from "./readers";

export type Reader = keyof typeof READERS;

export interface Job<Name extends Reader = Reader> {
  reader: Name;
  input: Parameters<(typeof READERS)[Name]>[0];
}

/** Plain data, since an error loses its class and fields on its way from another thread. */
export type Unreadable = Pick<UnreadableList, "message" | "code">;

export type Outcome = { list: unknown } | { unreadable: Unreadable };

export async function runJob({ reader, input }: Job): Promise<Outcome> {
  try {
    return { list: await READERS[reader](input as never) };
  } catch (error) {
    if (!(error instanceof UnreadableList)) throw error;
    return { unreadable: { message: error.message, code: error.code } };
  }
}
