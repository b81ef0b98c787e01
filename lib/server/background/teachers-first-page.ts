import { issueSetupLink } from "../accounts/issue-setup-link";
import { findAddresses } from "../platform/http/find-addresses";

/** What a browser on this computer should open: a link that makes the first account, or else the teacher's page. */
export async function teachersFirstPage(): Promise<string> {
  const { PIPSUM_ADDRESS, HOST = "localhost", PORT } = process.env;
  const address = PIPSUM_ADDRESS || findAddresses({ HOST, PORT: Number(PORT) }).thisComputer;
  return address + ((await issueSetupLink()) ?? "/teach");
}
