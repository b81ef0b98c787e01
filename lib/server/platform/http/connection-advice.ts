/** What to try when a student's device cannot open Pipsum on a teacher's computer, the likeliest cause first. */
export const CONNECTION_ADVICE = [
  "If the firewall asks about Node.js, allow it, on private and public networks. If it was refused, tick Node.js under “Allow an app through firewall” in Windows Security.",
  "Put the device on the same Wi-Fi as the computer that runs Pipsum, not the guest Wi-Fi. Turn off any VPN.",
  "Keep that computer awake: plugged in, with its lid open and sleep turned off.",
  "Many school networks keep devices apart. Ask your technician to let students’ devices reach this address, or use a small router or hotspot of your own. It needs no internet.",
];
