interface MistakeWords {
  /** Follows a child's name: "Ada leaves a die out". */
  does: string;
  /** Two steps for the teacher: what to show, then what to have the child do. */
  reteach: [string, string];
}

/** Every mistake that Pipsum can name, most specific first, with what a teacher reads of it. The keys are stored. */
export const MISTAKE_WORDS = {
  tooManyDice: {
    does: "makes the target with more than two dice when only pairs count",
    reteach: [
      "The adding is right, so praise it, then hold up two hands: one die in each.",
      "List the target’s pairs together and leave the list in view for a game.",
    ],
  },
  tooFewDice: {
    does: "takes one die alone when a pair is needed",
    reteach: [
      "Draw a number bond with two empty circles: each circle needs a die.",
      "Have them say “__ and __ make __” before they take any dice out.",
    ],
  },
  groupTooBig: {
    does: "picks dice that make more than the target",
    reteach: [
      "Outline the target on a ten-frame and put a counter in for each pip. Do they spill over?",
      "Start from the largest die and ask “how many more?” before picking another.",
    ],
  },
  groupTooSmall: {
    does: "picks dice that make less than the target",
    reteach: [
      "Outline the target on a ten-frame, fill it from the chosen dice and look at the gap.",
      "Have them say the sum aloud, then hunt for the die that fills the gap.",
    ],
  },
  missedSingleDie: {
    does: "says “none left” when one die shows the target",
    reteach: [
      "Show that under these rules one die can be a whole group.",
      "Practice a first look: “Does any die show the target already?”",
    ],
  },
  missedPair: {
    does: "says “none left” when a pair is there",
    reteach: [
      "Build the target’s pairs with two colors of cubes, in order.",
      "Touch each die in turn, name its partner, and look for it before saying “none left”.",
    ],
  },
  missedLongerGroup: {
    does: "says “none left” when three or more dice make the target",
    reteach: [
      "Take a pair that makes the target and split one part: 4 + 3 becomes 4 + 2 + 1.",
      "Line the dice up from largest to smallest and fill the gap with the small ones.",
    ],
  },
  otherFourOfAKindRule: {
    does: "scores Four of a kind by the other rule",
    reteach: [
      "Families play this two ways. Read the rule on the scorecard together.",
      "Score 4 4 4 4 2 both ways, 16 and 18, and circle the one your class uses.",
    ],
  },
  addedPatternDice: {
    does: "adds the dice for a straight or a Yacht, which have fixed points",
    reteach: [
      "Sort the scorecard’s rows into “add the dice” and “fixed prize”.",
      "Show a few rolls and ask only “add or prize?” before any scoring.",
    ],
  },
  scoredMissingPattern: {
    does: "gives points to dice that do not fit the category",
    reteach: [
      "Put the dice in order beside the scorecard’s example and match them one by one.",
      "Play “fits or not?” with near misses such as 1 2 3 4 6, and agree that 0 is a real score.",
    ],
  },
  missedPattern: {
    does: "gives 0 to dice that do fit the category",
    reteach: [
      "Ask them to sort the dice first, so that alike dice and runs show.",
      "If 0 is a way round the adding, score three rolls together, aloud.",
    ],
  },
  gaveTarget: {
    does: "gives the target instead of the missing partner",
    reteach: [
      "Count out the target in counters, hide some under a cup and ask how many are hiding.",
      "Write it as 4 + __ = 7 and have them point to the whole and to each part.",
    ],
  },
  gaveSum: {
    does: "adds the die to the target instead of finding the partner",
    reteach: [
      "Act it out: “You have 4. You want 7.” Hand over counters one at a time until they get there.",
      "Have them check by putting their answer back: do 4 and 11 make 7?",
    ],
  },
  droppedCarry: {
    does: "drops the carry in a running total",
    reteach: [
      "Build both numbers with tens and ones, and trade ten ones for a ten.",
      "Ask first, “Will the ones make a new ten?”, then jump through that ten on a number line.",
    ],
  },
  addedInstead: {
    does: "adds instead of subtracting",
    reteach: [
      "Act out 7 + 3 and 7 − 3 side by side with counters: one pile grows and the other shrinks.",
      "Have them point to the sign and say “more” or “fewer” before they work anything out.",
    ],
  },
  smallerFromLarger: {
    does: "takes the smaller digit from the larger, whichever number it is in",
    reteach: [
      "Build 32 with tens and ones and ask for 18 of them. There are only 2 ones, so trade a ten.",
      "Have them count up on a number line, 18 to 20 to 32, and check by adding their answer to 18.",
    ],
  },
  gaveWholeOrPart: {
    does: "repeats one of the numbers instead of subtracting",
    reteach: [
      "Count out 7 counters, slide 3 under a cup and ask: “How many at first? How many went? How many are left?”",
      "Have them put both numbers in a number bond, and point to the empty circle before they answer.",
    ],
  },
  ignoredZero: {
    does: "gives the other number when multiplying by 0",
    reteach: [
      "Set out 4 empty plates and ask how many crackers there are. Then set 4 × 0 beside 4 + 0 and 4 × 1.",
      "Have them draw 4 × 2, 4 × 1 and 4 × 0 as plates, and say what changes each time.",
    ],
  },
  addedFactors: {
    does: "adds instead of multiplying",
    reteach: [
      "Build 4 + 6 and 4 × 6 side by side: two piles, and four plates of six.",
      "Have them read × as “groups of”, and sketch the groups before they answer.",
    ],
  },
  offByGroup: {
    does: "counts a group too many or too few when multiplying",
    reteach: [
      "Uncover an array one row at a time, saying both counts: “one six is 6, two sixes are 12”.",
      "Have them raise a finger for each group as they skip count, and check against five groups.",
    ],
  },
  wroteDigits: {
    does: "writes the numbers side by side instead of adding them",
    reteach: [
      "Put out counters for each die, push them together and count them all.",
      "Set 34 counters beside 3 and 4 counters and ask which pile the dice show.",
    ],
  },
  countedDice: {
    does: "counts the dice instead of their pips",
    reteach: [
      "Ask both questions about one roll: “How many dice? How many dots?”",
      "Have them build a cube tower for each die, then join the towers and count.",
    ],
  },
  addedOtherDice: {
    does: "adds every die in view, not only those that count",
    reteach: [
      "Slide the dice that count onto a card and cover the rest with a hand.",
      "Have them say which dice count, and why, before they add.",
    ],
  },
  reversedDigits: {
    does: "reverses the digits of the answer",
    reteach: [
      "Ask for the answer aloud first: the arithmetic may be right. Build 12 and 21 with tens and ones.",
      "Dictate teen numbers for them to make with place-value cards, tens first.",
    ],
  },
  repeatedAddend: {
    does: "repeats one of the numbers instead of adding",
    reteach: [
      "Put out 3 counters and 5 counters, push them together and ask: “Still 5, or more than 5?”",
      "Have them count out each number, join the piles and count them all before they answer.",
    ],
  },
  leftOutDie: {
    does: "leaves a die out of the sum",
    reteach: [
      "Line the dice up and slide each one across a pencil as it is added.",
      "Have them write one number for each die, and check that there are as many numbers as dice.",
    ],
  },
  addedDieTwice: {
    does: "adds a die twice",
    reteach: [
      "Drop each die into a cup once it has been added.",
      "Have them work from left to right and say the running total after each die.",
    ],
  },
  offByTen: {
    does: "is off by ten",
    reteach: [
      "Work on ten-frames or with tens and ones, so that each full ten stays in sight.",
      "Have them estimate first: “More than 10? More than 20?”",
    ],
  },
  offByOne: {
    does: "is off by one",
    reteach: [
      "Watch them count: for 5 + 3 it is “6, 7, 8”, not “5, 6, 7”, and for 8 − 3 it is “7, 6, 5”.",
      "Move a counter along a number track and count the hops, not the square it starts on.",
    ],
  },
  numberAfterAddend: {
    does: "says the number that comes after one of the numbers instead of adding",
    reteach: [
      "“3, 5… 6” is the counting song taking over. Set 5 + 1 beside 5 + 3 in counters: only one of them is 6.",
      "Have them put up a finger for each dot on the smaller die, and count on until every finger is used.",
    ],
  },
} satisfies Record<string, MistakeWords>;

export type Mistake = keyof typeof MISTAKE_WORDS;
export const MISTAKES = Object.keys(MISTAKE_WORDS) as Mistake[];

/** As a heading: "Leaves a die out of the sum". */
export function mistakeText(mistake: Mistake): string {
  const { does } = MISTAKE_WORDS[mistake];
  return does.charAt(0).toUpperCase() + does.slice(1);
}
