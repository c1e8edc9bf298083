// Chooses a shape, colour and size from what the world calls a thing.

import { ARM, COLOURS, DRONE, PLAIN, ROVERS, SHAPES, SIZES } from "./shapes.js";

const PALETTE = ["#2fb9a6", "#f59440", "#a47be8", "#4c93f0", "#f28cb8", "#8fc24a", "#f5c636", "#ef5b53"];
const MARKS = "■●▲◆★✚▼♥";
const BY_WORD = new Map(SHAPES.flatMap((shape) => shape.words.map((word) => [word, shape])));

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const described = (entity) => wordsOf([...entity.looks, entity.name].join(" "));
const first = (table, words) => table[words.find((word) => Object.hasOwn(table, word)) ?? ""];
const hash = (text) => [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 9973, 7);

export const markOf = (index) => MARKS[index] ?? `${index + 1}`;
export const robotColour = (entity, index) => first(COLOURS, described(entity)) ?? PALETTE[index % PALETTE.length];

/** `robot` is its entry in the team, if it is one. */
export function lookOf(entity, fact, robot) {
  const shape = measured(robot ? robotShape(entity, fact, robot.index) : thingShape(entity));
  const own = first(COLOURS, described(entity)) ?? (entity.kinds.includes("person") ? null : shape.colour);
  const colour = robot?.colour ?? own ?? PALETTE[hash(entity.id) % PALETTE.length];
  return { shape, colour, size: (first(SIZES, described(entity)) ?? 1) * (robot ? 1.15 : 1) };
}

function thingShape({ name, aliases, kinds }) {
  const plain = kinds.find((kind) => kind === "person" || kind === "spot");
  // A name's last word says what it is: a "coffee table" is no drink.
  const nouns = [name, ...aliases].map((each) => wordsOf(each).at(-1));
  const shapes = [plain, ...nouns, ...kinds.toReversed()].map((word) => BY_WORD.get(word)).filter(Boolean);
  // Nor is a "pressure plate" a dish, or a "salad bar" that is carried a counter.
  const fits = (shape) => (kinds.includes("item") ? kinds.length > 1 || measured(shape).small : !measured(shape).small);
  const kindly = kinds.includes("furniture") ? shapes.filter((shape) => !measured(shape).small) : shapes;
  return (kinds.length ? kindly.find(fits) : shapes[0]) ?? PLAIN;
}

function robotShape(entity, fact, index) {
  const words = [...described(entity), ...entity.kinds, ...entity.aliases];
  const named = [DRONE, ARM].find((shape) => shape.words.some((word) => words.includes(word)));
  return named ?? ("height_m" in fact.numbers ? DRONE : ROVERS[index % ROVERS.length]);
}

/** Adds a shape's extent to it, once. */
function measured(shape) {
  if (shape.height) return shape;
  const most = (measure) => Math.max(...shape.parts.map(measure));
  shape.width = most(([, width, , , x]) => width + 2 * Math.abs(x));
  shape.depth = most(([, , , depth, , , z]) => depth + 2 * Math.abs(z));
  shape.height = most(([, , height, , , bottom]) => bottom + height);
  shape.top ??= shape.height;
  shape.small = shape.width < 0.6 && shape.height < 0.5;
  return shape;
}
