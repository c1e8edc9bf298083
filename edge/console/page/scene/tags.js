// How a label looks, on the page's thread and in the painter's worker.

const MOST_LETTERS = 38;
const STYLES = {
  thing: { size: 11, weight: 500, fill: "#1c2432b8", ink: "#edf1f7" },
  chosen: { size: 13, weight: 700, fill: "#6fd6c4", ink: "#0b2622" },
  room: { size: 11, weight: 700, fill: "#f7f5f0e8", ink: "#39445a" },
  zone: { size: 11, weight: 700, fill: "#b3261ee0", ink: "#fff" },
  robot: { size: 14, weight: 700, fill: "#151b26f0", ink: "#fff" },
  smallRobot: { size: 11, weight: 700, fill: "#151b26f0", ink: "#fff" },
};

const ruler = new OffscreenCanvas(1, 1).getContext("2d");
const fontOf = (weight, size) => `${weight} ${size}px system-ui, sans-serif`;
const short = (text) => (text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1)}…` : text);

/** A label's rows of text, and its size in pixels. */
export function tagOf({ style, text, colour, detail, detailColour }) {
  const { size, weight, ink } = STYLES[style];
  const rows = [[short(text), fontOf(weight, size), ink], ...(detail ? [[short(detail), fontOf(500, 12), detailColour]] : [])];
  const widths = rows.map(([words, font]) => Object.assign(ruler, { font }).measureText(words).width);
  return { style, colour, rows, width: Math.ceil(Math.max(...widths)) + size + 2, height: size + 8 + (detail ? 15 : 0) };
}

/** From the pen's origin. */
export function paintLabel(pen, { style, colour, rows, width, height }) {
  pen.beginPath();
  pen.roundRect(1, 1, width - 2, height - 2, 7);
  Object.assign(pen, { fillStyle: STYLES[style].fill, strokeStyle: colour, lineWidth: 2, textAlign: "center" }).fill();
  if (colour) pen.stroke();
  for (const [row, [words, font, fillStyle]] of rows.entries()) {
    Object.assign(pen, { font, fillStyle }).fillText(words, width / 2, STYLES[style].size + 2 + 14 * row);
  }
}
