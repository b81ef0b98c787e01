// Every person here is made up.
import type { Mistake } from "@/lib/tutor/mistakes";
import type { Skill } from "@/lib/tutor/skills";

export const SAMPLE_TEACHER = {
  name: "Sample Teacher",
  email: "teacher@sample.example",
  password: "sample-school",
};

export interface SampleRoster {
  name: string;
  grade: number;
  names: string[];
}

export interface SamplePathClass extends SampleRoster {
  minutes: 5 | 10 | 15;
  weeks: number;
}

/** Its days are short, so that months of them are simulated in seconds. */
export const SAMPLE_PATH_CLASS: SamplePathClass = {
  name: "Sample grade 2",
  grade: 2,
  minutes: 5,
  weeks: 12,
  names: [
    "Ayla Demir",
    "Bo Lindgren",
    "Cyrus Vale",
    "Delia Roca",
    "Emeka Obi",
    "Freya Holt",
    "Gael Ibarra",
    "Hollis Reed",
    "Ines Duarte",
    "Jonah Webb",
    "Kiri Tamati",
    "Lena Sorrel",
    "Mateo Arce",
    "Noor Haddad",
    "Otis Crane",
    "Pia Kovac",
  ],
};

export const SAMPLE_SUPPORT_GROUP = {
  name: "Sample support group",
  work: { preset: "make10", games: 2 },
  grade: 2,
  givenNames: ["Emeka", "Lena", "Otis", "Quinn"],
};

export interface SampleClass extends SampleRoster {
  /** One assignment for each of the six weeks, oldest first. */
  weeklyPresets: string[];
  /** Every other child gets one of these, so that the teacher is shown small groups who need the same help. */
  difficulties: { weakSkills: Skill[]; habit: Mistake }[];
}

export const SAMPLE_CLASSES: SampleClass[] = [
  {
    name: "Sample grade 1",
    grade: 1,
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
    grade: 3,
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
