import os from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { classroomAddress } from "../../accounts/classroom-address";
import { findAddresses } from "./find-addresses";

const adapter = (address, internal = false) => [{ family: "IPv4", address, internal }];
const laptop = {
  lo: adapter("127.0.0.1", true),
  docker0: adapter("172.17.0.1"),
  eth0: adapter("169.254.3.4"),
  wlan0: adapter("192.168.1.20"),
};

test("students get the address of the real network, not of a virtual or unplugged adapter", () => {
  expect(findAddresses({ HOST: "0.0.0.0", PORT: 3000 }, laptop)).toEqual({
    thisComputer: "http://localhost:3000",
    classroom: "http://192.168.1.20:3000",
  });
});

test("on Windows they get the Wi-Fi's address, or the cable's when there is no Wi-Fi", () => {
  const wired = {
    "vEthernet (WSL)": adapter("172.22.0.1"),
    "OpenVPN Wintun": adapter("10.8.0.6"),
    Ethernet: adapter("10.20.0.31"),
  };
  const settings = { HOST: "0.0.0.0", PORT: 3000 };
  expect(findAddresses(settings, wired).classroom).toBe("http://10.20.0.31:3000");
  const wireless = { "Ethernet 2": adapter("192.168.56.1"), "Wi-Fi": adapter("10.30.0.8") };
  expect(findAddresses(settings, wireless).classroom).toBe("http://10.30.0.8:3000");
});

test("PUBLIC_URL comes first", () => {
  const settings = { HOST: "127.0.0.1", PORT: 3000, PUBLIC_URL: "https://math.example.org" };
  expect(findAddresses(settings, laptop).classroom).toBe("https://math.example.org");
});

test("there is no address for students on loopback or without a network", () => {
  expect(findAddresses({ HOST: "::1", PORT: 80 }, laptop)).toEqual({
    thisComputer: "http://[::1]",
    classroom: null,
  });
  expect(findAddresses({ HOST: "0.0.0.0", PORT: 3000 }, { lo: laptop.lo }).classroom).toBeNull();
});

test("the classroom's address follows the laptop to another network, unless it is fixed", () => {
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  vi.stubEnv("PIPSUM_ADDRESS", "").stubEnv("HOST", "0.0.0.0").stubEnv("PORT", "3000");
  const interfaces = vi.spyOn(os, "networkInterfaces").mockReturnValue(laptop);
  expect(classroomAddress()).toBe("http://192.168.1.20:3000");
  interfaces.mockReturnValue({ wlan0: adapter("10.0.0.7") });
  expect(classroomAddress()).toBe("http://10.0.0.7:3000");
  vi.stubEnv("PIPSUM_ADDRESS", "https://math.example.org/");
  expect(classroomAddress()).toBe("https://math.example.org");
});
