/** A class of 25 that practises daily finishes this many days in a week or so. */
export const DAYS_IN_A_GOAL = 100;

/** The animal that each goal brings, in turn. They are things of the garden. */
export const GUESTS =
  `elephant penguin giraffe dolphin t-rex flamingo tiger turtle owl zebra octopus horse parrot sloth
  dragon hedgehog peacock whale llama crocodile otter mammoth swan gorilla deer sauropod crab hippopotamus eagle seal`.split(
    /\s+/,
  );
