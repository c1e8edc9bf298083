// How everyday things are drawn. This is data: a thing takes the shape that its name or kind names.
//
// A part is [solid, width, height, depth, x, bottom, z, colour, role], in metres, and faces +z. Its colour is
// `main` (the thing's own), `dark`, `light` or a fixed one. A part with the role `leaf` swings when the thing is
// open, and one with `lit` glows when it is on. `top` is where things are put, if not on the highest part.

const INK = "#39445a", STEEL = "#aab4c3", WOOD = "#c89c6b", WHITE = "#f7f5f0", LEAF = "#63ad6f";
const legs = (x, z, height) =>
  [[x, z], [-x, z], [x, -z], [-x, -z]].map(([a, b]) => ["box", 0.06, height, 0.06, a, 0, b, "dark"]);
const shape = (words, colour, parts, more) => ({ words: words.split(" "), colour, parts, ...more });

export const SHAPES = [
  shape("person", "#7f8ff0", [["cylinder", 0.15, 0.6, 0.15, -0.1, 0, 0, INK], ["cylinder", 0.15, 0.6, 0.15, 0.1, 0, 0, INK],
    ["sphere", 0.52, 0.85, 0.36, 0, 0.48, 0, "main"], ["sphere", 0.32, 0.34, 0.32, 0, 1.3, 0, "#e9e2d6"]], { hand: [0.32, 0.85, 0.2] }),
  shape("spot", "#22b8a0", [["ring", 0.6, 0.01, 0.6, 0, 0.02, 0, "main"], ["cylinder", 0.03, 0.5, 0.03, 0, 0, 0, INK],
    ["sphere", 0.2, 0.2, 0.2, 0, 0.48, 0, "main"]], { top: 0, flat: true }),
  shape("table desk bench workbench furniture", WOOD, [["box", 1.2, 0.06, 0.8, 0, 0.68, 0, "main"], ...legs(0.52, 0.32, 0.68)]),
  shape("chair stool seat armchair", "#d98f6a", [["box", 0.48, 0.07, 0.48, 0, 0.4, 0, "main"],
    ["box", 0.48, 0.45, 0.06, 0, 0.47, -0.21, "main"], ...legs(0.2, 0.2, 0.4)], { top: 0.47 }),
  shape("couch sofa", "#6aa5a0", [["box", 1.7, 0.42, 0.8, 0, 0, 0, "main"], ["box", 1.7, 0.4, 0.2, 0, 0.42, -0.3, "dark"],
    ["box", 0.18, 0.2, 0.6, -0.76, 0.42, 0.1, "dark"], ["box", 0.18, 0.2, 0.6, 0.76, 0.42, 0.1, "dark"]], { top: 0.42 }),
  shape("bed", "#8b9fe0", [["box", 1.3, 0.25, 1.9, 0, 0, 0, WOOD], ["box", 1.3, 0.8, 0.08, 0, 0, -0.95, WOOD],
    ["box", 1.2, 0.18, 1.8, 0, 0.25, 0, WHITE], ["box", 1.24, 0.2, 1.25, 0, 0.26, 0.29, "main"],
    ["sphere", 0.8, 0.16, 0.36, 0, 0.4, -0.65, WHITE]], { top: 0.46 }),
  shape("counter worktop cabinet drawer dresser reception bar", "#9db4c8", [["box", 0.96, 0.82, 0.6, 0, 0, 0, "main"],
    ["box", 1, 0.06, 0.66, 0, 0.82, 0, WHITE], ["box", 0.3, 0.03, 0.03, 0, 0.66, 0.31, INK]]),
  shape("sink basin", "#9db4c8", [["box", 0.96, 0.82, 0.6, 0, 0, 0, "main"], ["box", 1, 0.06, 0.66, 0, 0.82, 0, WHITE],
    ["box", 0.55, 0.01, 0.38, 0, 0.88, 0.04, "#8fd0ea"], ["cylinder", 0.05, 0.25, 0.05, 0, 0.88, -0.24, STEEL]], { top: 0.88 }),
  shape("fridge refrigerator freezer cupboard wardrobe locker closet", "#dfe7ee", [["box", 0.75, 1.6, 0.62, 0, 0, 0, "dark"],
    ["box", 0.75, 1.56, 0.06, 0, 0.04, 0.34, "main", "leaf"], ["box", 0.04, 0.4, 0.04, 0.28, 0.85, 0.39, INK, "leaf"]]),
  shape("shelf shelves bookshelf bookcase rack", WOOD, [["box", 1, 1.3, 0.04, 0, 0, -0.18, "dark"],
    ...[0, 0.42, 0.84, 1.26].map((y) => ["box", 1, 0.04, 0.4, 0, y, 0, "main"]),
    ...[-0.5, 0.5].map((x) => ["box", 0.04, 1.3, 0.4, x, 0, 0, "main"])]),
  shape("chest trunk crate", "#b27d4b", [["box", 0.9, 0.42, 0.55, 0, 0, 0, "main"],
    ["box", 0.94, 0.14, 0.59, 0, 0.42, 0, "dark", "leaf"], ["box", 0.1, 0.12, 0.03, 0, 0.3, 0.29, "#f2c94c"]]),
  shape("bin basket bucket barrel", "#8794a7", [["cylinder", 0.45, 0.55, 0.45, 0, 0, 0, "main"],
    ["cylinder", 0.5, 0.05, 0.5, 0, 0.55, 0, "dark"]]),
  shape("door gate openable", "#b98a5e", [["box", 0.92, 1.6, 0.05, 0, 0, 0, "main", "leaf"],
    ["sphere", 0.08, 0.08, 0.16, 0.34, 0.78, 0, INK, "leaf"], ["box", 1.12, 0.08, 0.22, 0, 1.6, 0, "light"],
    ...[-0.52, 0.52].map((x) => ["box", 0.08, 1.6, 0.22, x, 0, 0, "light"])], { opening: true }),
  shape("window", "#a5dcf2", [["box", 0.92, 0.8, 0.03, 0, 0.7, 0, "main", "leaf"], ["box", 1.12, 0.7, 0.12, 0, 0, 0, WHITE],
    ["box", 1.12, 0.08, 0.12, 0, 1.5, 0, WHITE],
    ...[-0.52, 0.52].map((x) => ["box", 0.08, 0.8, 0.12, x, 0.7, 0, WHITE])], { opening: true }),
  shape("lamp light", "#e8dcc0", [["cylinder", 0.32, 0.04, 0.32, 0, 0, 0, INK], ["cylinder", 0.04, 1.15, 0.04, 0, 0, 0, INK],
    ["cone", 0.5, 0.38, 0.5, 0, 1.1, 0, "main", "lit"]]),
  shape("television tv screen monitor display board whiteboard", "#222a38", [["box", 1, 0.4, 0.36, 0, 0, 0, WOOD],
    ["box", 1.1, 0.66, 0.05, 0, 0.45, 0, INK], ["box", 1.02, 0.58, 0.06, 0, 0.49, 0.01, "main", "lit"]]),
  shape("computer laptop", "#222a38", [["box", 0.44, 0.025, 0.3, 0, 0, 0, STEEL], ["box", 0.44, 0.3, 0.02, 0, 0, -0.15, STEEL],
    ["box", 0.4, 0.25, 0.02, 0, 0.035, -0.14, "main", "lit"]], { top: 0.03 }),
  shape("device machine printer copier scanner", "#cfd6e0", [["box", 0.6, 0.55, 0.5, 0, 0, 0, "dark"],
    ["box", 0.64, 0.25, 0.54, 0, 0.55, 0, "main"], ["box", 0.24, 0.1, 0.02, 0.12, 0.63, 0.27, INK, "lit"]]),
  shape("plant tree flower garden", LEAF, [["cylinder", 0.34, 0.32, 0.34, 0, 0, 0, "#cf8460"],
    ["sphere", 0.62, 0.6, 0.62, 0, 0.3, 0, "main"], ["sphere", 0.4, 0.42, 0.4, 0.08, 0.72, 0, "light"]]),
  shape("fixture pad mat dock", "#9aa7ba", [["box", 0.9, 0.04, 0.9, 0, 0, 0, "dark"], ["box", 0.74, 0.03, 0.74, 0, 0.04, 0, "main"]], { flat: true }),
  shape("bottle water can drink juice", "#5cb8e6", [["cylinder", 0.13, 0.26, 0.13, 0, 0, 0, "main"], ["cylinder", 0.06, 0.1, 0.06, 0, 0.26, 0, WHITE]]),
  shape("cup mug glass coffee tea", "#a9dcec", [["cylinder", 0.15, 0.18, 0.15, 0, 0, 0, "main"], ["cylinder", 0.11, 0.005, 0.11, 0, 0.18, 0, "dark"]]),
  shape("plate dish bowl tray", WHITE, [["cylinder", 0.38, 0.035, 0.38, 0, 0, 0, "#7ea2d6"], ["cylinder", 0.3, 0.01, 0.3, 0, 0.035, 0, "main"]]),
  shape("vase jar pot jug", "#e38f9c", [["sphere", 0.26, 0.28, 0.26, 0, 0, 0, "main"], ["cylinder", 0.12, 0.14, 0.12, 0, 0.24, 0, "main"]]),
  shape("candle", WHITE, [["cylinder", 0.26, 0.03, 0.26, 0, 0, 0, "#c9a13c"], ["cylinder", 0.11, 0.3, 0.11, 0, 0.03, 0, "main"],
    ["sphere", 0.06, 0.12, 0.06, 0, 0.33, 0, "#ffae34"]]),
  shape("key", "#d9b44a", [["cylinder", 0.2, 0.05, 0.2, -0.14, 0, 0, "main"], ["box", 0.32, 0.05, 0.06, 0.08, 0, 0, "main"],
    ["box", 0.06, 0.05, 0.1, 0.19, 0, 0.07, "main"]]),
  shape("book notebook folder document paper form letter", "#d9695f", [["box", 0.24, 0.06, 0.32, 0, 0, 0, "main"],
    ["box", 0.23, 0.035, 0.33, 0.01, 0.012, 0, WHITE]]),
  shape("phone cellphone remote tablet", "#6fa8dc", [["box", 0.15, 0.025, 0.28, 0, 0, 0, INK], ["box", 0.12, 0.005, 0.24, 0, 0.025, 0, "main", "lit"]]),
  shape("pen pencil marker", "#4f7fd9", [["box", 0.3, 0.04, 0.04, 0, 0, 0, "main"]]),
  shape("barbell weight", "#556074", [["box", 0.4, 0.05, 0.05, 0, 0.085, 0, STEEL], ...[-0.2, 0.2].map((x) => ["sphere", 0.16, 0.22, 0.22, x, 0, 0, "main"])]),
  shape("ball sphere apple fruit", null, [["sphere", 0.24, 0.24, 0.24, 0, 0, 0, "main"]]),
  shape("cylinder tube roll", null, [["cylinder", 0.28, 0.3, 0.28, 0, 0, 0, "main"]]),
  shape("item cube block box", null, [["box", 0.27, 0.27, 0.27, 0, 0, 0, "main"]]),
];

/** For anything else: a piece on a plinth. */
export const PLAIN = shape("", null, [["cylinder", 0.85, 0.1, 0.85, 0, 0, 0, "dark"], ["cylinder", 0.62, 0.6, 0.62, 0, 0.1, 0, WHITE],
  ["gem", 0.5, 0.6, 0.5, 0, 0.72, 0, "main"]]);

const wheels = (x, z, size) =>
  [[x, z], [-x, z], [x, -z], [-x, -z]].map(([a, b]) => ["sphere", size * 0.55, size, size, a, 0, b, INK]);
const eyes = (y, z) => [-0.07, 0.07].map((x) => ["sphere", 0.06, 0.07, 0.04, x, y, z, "#b8fff2"]);

/** Robots on wheels take these in turn, so that colour is not all that tells them apart. */
export const ROVERS = [
  shape("", null, [...wheels(0.29, 0.2, 0.26), ["box", 0.52, 0.34, 0.62, 0, 0.12, 0, "main"], ["box", 0.44, 0.06, 0.54, 0, 0.46, 0, WHITE],
    ["cylinder", 0.09, 0.2, 0.09, 0, 0.5, 0.05, INK], ["box", 0.4, 0.27, 0.28, 0, 0.68, 0.05, "main"],
    ["box", 0.32, 0.17, 0.02, 0, 0.73, 0.19, INK], ...eyes(0.78, 0.2)], { hand: [0, 0.42, 0.46] }),
  shape("", null, [["cylinder", 0.62, 0.14, 0.62, 0, 0.02, 0, INK], ["cylinder", 0.54, 0.46, 0.54, 0, 0.16, 0, "main"],
    ["cylinder", 0.56, 0.06, 0.56, 0, 0.5, 0, WHITE], ["sphere", 0.5, 0.5, 0.5, 0, 0.46, 0, "main"],
    ["sphere", 0.34, 0.2, 0.2, 0, 0.67, 0.15, INK], ...eyes(0.74, 0.235), ["cylinder", 0.02, 0.2, 0.02, 0, 0.95, 0, INK],
    ["sphere", 0.07, 0.07, 0.07, 0, 1.13, 0, WHITE]], { hand: [0, 0.42, 0.44] }),
  shape("", null, [...wheels(0.24, 0.17, 0.18), ["cone", 0.66, 0.85, 0.66, 0, 0.1, 0, "main"], ["sphere", 0.4, 0.34, 0.36, 0, 0.8, 0, WHITE],
    ["sphere", 0.3, 0.17, 0.16, 0, 0.89, 0.11, INK], ...eyes(0.94, 0.18)], { hand: [0, 0.5, 0.38] }),
];

export const DRONE = shape("drone flying quadcopter aerial", null, [["sphere", 0.36, 0.22, 0.44, 0, 0, 0, "main"],
  ["box", 0.76, 0.035, 0.05, 0, 0.1, 0, INK], ["box", 0.05, 0.035, 0.76, 0, 0.1, 0, INK], ...eyes(0.08, 0.2),
  ...[[0.38, 0], [-0.38, 0], [0, 0.38], [0, -0.38]].flatMap(([x, z]) => [["cylinder", 0.3, 0.012, 0.3, x, 0.16, z, "light"],
    ["cylinder", 0.07, 0.1, 0.07, x, 0.1, z, "main"]])], { hand: [0, -0.22, 0], flies: true });

/** The gripper of a fixed arm. Its links are drawn from its base to wherever it is. */
export const ARM = shape("arm", null, [["cylinder", 0.2, 0.2, 0.2, 0, 0.2, 0, "main"], ["box", 0.44, 0.06, 0.14, 0, 0.15, 0, INK],
  ...[-0.2, 0.2].map((x) => ["box", 0.04, 0.17, 0.12, x, 0, 0, INK])], { hand: [0, -0.16, 0], fixed: true });

export const COLOURS = {
  red: "#ef5b53", orange: "#f59440", yellow: "#f5c636", green: "#55bd73", blue: "#4c93f0", purple: "#a47be8",
  pink: "#f28cb8", brown: "#a5754b", black: "#3a4150", white: WHITE, grey: "#98a2b1", gray: "#98a2b1",
  silver: "#c3cad4", gold: "#dcb23f", glass: "#b4e4f2", wooden: WOOD,
};

export const SIZES = { tiny: 0.6, small: 0.8, little: 0.8, big: 1.25, large: 1.25, huge: 1.5 };
