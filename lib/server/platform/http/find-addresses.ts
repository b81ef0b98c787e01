import net from "node:net";
import os from "node:os";

export interface Addresses {
  thisComputer: string;
  /** Null when no other device can reach the server. */
  classroom: string | null;
}

type Interfaces = ReturnType<typeof os.networkInterfaces>;

/** Adapters of containers, virtual machines and VPNs, which a child's device cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|utun|tun|tap|wg|tailscale|zt|bluetooth)|vpn/i;
/** Windows calls many virtual adapters just "Ethernet 2", so a connected Wi-Fi is the safer guess there. */
const WINDOWS_WIFI = /^(Wi-?Fi|WLAN)\b/;

const rank = (adapter: string): number => (WINDOWS_WIFI.test(adapter) ? 0 : VIRTUAL.test(adapter) ? 2 : 1);

function networkAddress(interfaces: Interfaces): string | undefined {
  return Object.entries(interfaces)
    .sort(([a], [b]) => rank(a) - rank(b))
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
