import type { PlaceName } from "@/lib/garden/things";

/** A picture in the background: its left edge, its foot and its width, in hundredths of the part. */
type Prop = [name: string, x: number, y: number, size: number];

export interface Scenery {
  /** What stands for the place on the map. */
  sign: string;
  sky: string;
  hills: string;
  ground: string;
  /** An SVG path on the ground, in a box of 400 by 300, and its colour. */
  patch: [path: string, colour: string];
  props: Prop[];
}

const TRACK = "M300 108q-60 40-10 80t-110 112h90q130-70 70-115t-16-77z";
const POOL = "M95 190c0-50 80-62 160-62s140 20 140 62-50 68-150 68-150-18-150-68z";
const FURROWS = "M90 148h300v14H90zM80 195h315v15H80zM70 242h330v15H70z";
const MAT = "M110 128h265l25 130H80z";
const WAVES = "M0 92h400v50q-33 16-66 0t-67 0-67 0-66 0-67 0-67 0z";
const DIPS = "M110 170a36 10 0 1 0 1 0zM300 150a48 12 0 1 0 1 0zM240 230a56 14 0 1 0 1 0z";

export const SCENERY: Record<PlaceName, Scenery> = {
  meadow: {
    sign: "house-with-garden",
    sky: "#cdeeff",
    hills: "#8fd08a",
    ground: "#b6e59a",
    patch: [TRACK, "#ecdfae"],
    props: [
      ["sun", 84, 19, 13],
      ["deciduous-tree", 2, 41, 20],
      ["house-with-garden", 66, 39, 22],
    ],
  },
  pond: {
    sign: "duck",
    sky: "#dff4ff",
    hills: "#7cc7a0",
    ground: "#a9df9f",
    patch: [POOL, "#8fd6f4"],
    props: [
      ["cloud", 80, 19, 15],
      ["deciduous-tree", 80, 40, 18],
      ["herb", 3, 41, 13],
      ["rock", 66, 39, 10],
    ],
  },
  farm: {
    sign: "tractor",
    sky: "#fff1c9",
    hills: "#d5d06a",
    ground: "#cfe58c",
    patch: [FURROWS, "#cfae7c"],
    props: [
      ["sun", 60, 18, 12],
      ["house", 74, 39, 22],
      ["deciduous-tree", 3, 40, 17],
      ["sheaf-of-rice", 62, 38, 11],
    ],
  },
  playground: {
    sign: "playground-slide",
    sky: "#d8e9ff",
    hills: "#98d48f",
    ground: "#bfe8a6",
    patch: [POOL, "#ffd9a8"],
    props: [
      ["cloud", 58, 18, 14],
      ["school", 72, 39, 24],
      ["deciduous-tree", 3, 41, 19],
    ],
  },
  forest: {
    sign: "evergreen-tree",
    sky: "#d6f2e4",
    hills: "#4f9f70",
    ground: "#93cf8c",
    patch: [TRACK, "#cdb487"],
    props: [
      ["evergreen-tree", -1, 42, 20],
      ["evergreen-tree", 14, 39, 14],
      ["evergreen-tree", 58, 38, 17],
      ["deciduous-tree", 70, 39, 18],
      ["evergreen-tree", 82, 42, 22],
    ],
  },
  beach: {
    sign: "beach-with-umbrella",
    sky: "#c6efff",
    hills: "#c6efff",
    ground: "#ffe9b3",
    patch: [WAVES, "#5cc8ee"],
    props: [
      ["sun", 82, 22, 16],
      ["palm-tree", 0, 48, 22],
      ["sailboat", 64, 35, 11],
    ],
  },
  sea: {
    sign: "tropical-fish",
    sky: "#5bbbe8",
    hills: "#7dcdf0",
    ground: "#a5e0f5",
    patch: [DIPS, "#c6edf9"],
    props: [
      ["bubbles", 84, 22, 13],
      ["coral", 2, 42, 17],
      ["fish", 66, 28, 9],
      ["coral", 82, 40, 14],
    ],
  },
  picnic: {
    sign: "strawberry",
    sky: "#ffe6ee",
    hills: "#a3d68f",
    ground: "#c3eaa4",
    patch: [MAT, "#ffd0cc"],
    props: [
      ["cloud", 60, 19, 14],
      ["deciduous-tree", 76, 39, 23],
      ["deciduous-tree", 2, 41, 18],
      ["cherry-blossom", 66, 38, 8],
    ],
  },
  jungle: {
    sign: "parrot",
    sky: "#e6f7c4",
    hills: "#3f9d5c",
    ground: "#8fd67f",
    patch: [TRACK, "#8fd6f4"],
    props: [
      ["volcano", 62, 37, 24],
      ["palm-tree", -1, 43, 22],
      ["palm-tree", 82, 42, 20],
    ],
  },
  fair: {
    sign: "circus-tent",
    sky: "#ecdcff",
    hills: "#c5a8ee",
    ground: "#cdeab0",
    patch: [POOL, "#ffe7a0"],
    props: [
      ["ferris-wheel", 72, 39, 27],
      ["circus-tent", 1, 41, 19],
      ["balloon", 62, 22, 9],
    ],
  },
  town: {
    sign: "bus",
    sky: "#d4ecff",
    hills: "#b4c6d8",
    ground: "#c4e4ac",
    patch: [FURROWS, "#b9c0c8"],
    props: [
      ["office-building", 80, 40, 20],
      ["convenience-store", 63, 39, 16],
      ["house", 2, 41, 17],
    ],
  },
  desert: {
    sign: "cactus",
    sky: "#ffe2b8",
    hills: "#eab277",
    ground: "#fadca0",
    patch: [DIPS, "#f0c681"],
    props: [
      ["sun", 78, 25, 17],
      ["cactus", 3, 42, 16],
      ["palm-tree", 82, 42, 15],
      ["rock", 66, 39, 10],
    ],
  },
  clouds: {
    sign: "rainbow",
    sky: "#9fd2fb",
    hills: "#c4e4fd",
    ground: "#e2f1ff",
    patch: [DIPS, "#fff"],
    props: [
      ["rainbow", 58, 38, 22],
      ["castle", 78, 39, 21],
      ["cloud", 2, 40, 17],
    ],
  },
  snow: {
    sign: "snowman-without-snow",
    sky: "#b5d7f5",
    hills: "#e9f3fc",
    ground: "#d5e7f7",
    patch: [DIPS, "#b9d8f2"],
    props: [
      ["house", 76, 39, 19],
      ["evergreen-tree", 63, 38, 14],
      ["evergreen-tree", 1, 42, 18],
      ["snowflake", 60, 16, 8],
    ],
  },
  moon: {
    sign: "rocket",
    sky: "#2c2a63",
    hills: "#8f8ab8",
    ground: "#c9c5e2",
    patch: [DIPS, "#aca7cf"],
    props: [
      ["globe-showing-americas", 78, 25, 16],
      ["sparkles", 62, 22, 9],
      ["star", 6, 32, 5],
      ["star", 44, 29, 4],
    ],
  },
};
