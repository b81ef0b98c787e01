import { typing, type DemoScene } from "@/lib/engine/demo";

export function demo(): DemoScene[] {
  return [
    { say: { key: "games.stones.demo.answer" }, dice: [2, 1], question: "2 + 1", ...typing(3) },
    {
      say: { key: "games.stones.demo.help" },
      dice: [4, 3],
      question: "4 + 3",
      buttons: ["hint"],
      taps: ["hint"],
    },
  ];
}
