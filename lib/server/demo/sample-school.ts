// Every person here is made up.
import type { Mistake } from "@/lib/tutor/mistakes";
import type { Skill } from "@/lib/tutor/skills";

export const SAMPLE_TEACHER = {
  name: "Sample Teacher",
  email: "teacher@sample.example",
  password: "sample-school",
};

export interface SampleClass {
  name: string;
  names: string[];
  /** One assignment for each of the six weeks, oldest first. */
  weeklyPresets: string[];
  /** Every other child gets one of these, so that the teacher is shown small groups who need the same help. */
  difficulties: { weakSkills: Skill[]; habit: Mistake }[];
}

export const SAMPLE_CLASSES: SampleClass[] = [
  {
    name: "Sample grade 1",
    names: [
      "Amara Diallo",
      "Benji Soto",
      "Clara Voss",
      "Dev Raman",
      "Elif Kaya",
      "Finn Harlow",
      "Gabriela Paz",
      "Hugo Brandt",
      "Imani Cross",
      "Jun Sato",
      "Leo Marsh",
      "Leo Tran",
      "Mina Farouk",
      "Nico Vidal",
      "Olive Penn",
      "Priya Nair",
      "Rafael Luna",
      "Sadie Quill",
      "Teo Banda",
      "Wren Ellis",
    ],
    weeklyPresets: ["make5", "make5", "firstSevens", "firstSevens", "make10", "firstSevens"],
    difficulties: [
      { weakSkills: ["missingAddend"], habit: "gaveTarget" },
      { weakSkills: ["addWithin20", "addBeyond20"], habit: "offByOne" },
      { weakSkills: ["makeWithTwo"], habit: "missedPair" },
    ],
  },
  {
    name: "Sample grade 3",
    names: [
      "Aiden Frost",
      "Alma Ríos",
      "Bilal Aziz",
      "Cora Whit",
      "Dante Moss",
      "Esme Laurent",
      "Farah Noor",
      "Gus Tanner",
      "Hana Mori",
      "Isaac Bloom",
      "Jada Pierce",
      "Kenji Arai",
      "Lucía Peña",
      "Malik Stone",
      "Nora Lind",
      "Owen Pike",
      "Paloma Cruz",
      "Quinn Avery",
      "Rosa Mendel",
      "Sami Hale",
      "Tala Begay",
      "Uma Desai",
      "Viktor Novak",
      "Zoë Adler",
    ],
    weeklyPresets: [
      "sevensWithPairs",
      "littleYacht",
      "classicSevens",
      "yacht",
      "classicSevens",
      "yachtWithTotals",
    ],
    difficulties: [
      { weakSkills: ["twoDigitTotals"], habit: "droppedCarry" },
      { weakSkills: ["equalGroups"], habit: "countedDice" },
      { weakSkills: ["makeWithMore"], habit: "missedLongerGroup" },
      { weakSkills: ["addWithin20", "addBeyond20"], habit: "leftOutDie" },
    ],
  },
];
