import net from "node:net";
import os from "node:os";

export interface Addresses {
  thisComputer: string;
  /** Null when no other device can reach the server. */
  classroom: string | null;
}

type Interfaces = ReturnType<typeof os.networkInterfaces>;

/** Adapters of containers, virtual machines and VPNs, which a child's device cannot reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|utun|tun|tap|wg|tailscale|zt)/i;

function networkAddress(interfaces: Interfaces): string | undefined {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )?.address;
}

export function findAddresses(
  { HOST, PORT, PUBLIC_URL }: { HOST: string; PORT: number; PUBLIC_URL?: string },
  interfaces: Interfaces = os.networkInterfaces(),
): Addresses {
  const origin = (host: string): string =>
    new URL(`http://${net.isIPv6(host) ? `[${host}]` : host}:${PORT}`).origin;
  const everywhere = HOST === "0.0.0.0" || HOST === "::";
  const loopback = /^(localhost$|127\.|::1$)/.test(HOST);
  const reachable = everywhere ? networkAddress(interfaces) : loopback ? undefined : HOST;
  return {
    thisComputer: origin(everywhere ? "localhost" : HOST),
    classroom: PUBLIC_URL ?? (reachable ? origin(reachable) : null),
  };
}
