// What never moves: the ground, each room's floor and kerb, and the keep-out zones.

import { centreOf } from "./floorplan.js";

const FLOORS = ["#eadfcb", "#cfe2dc", "#dcd8ee", "#cfdff0", "#eed9d3", "#dde6c9"];
export const ZONE = "#e5484d";
const MOST_GRID_LINES = 60;

const roomsOf = (areas) => [...areas].filter(([id]) => id !== null).map(([, area]) => area);

export function drawGround(batch, { areas, bounds, unit, open }, zones) {
  const slab = (area, margin, bottom, top, colour) => {
    const [x, y] = centreOf(area);
    const [width, depth] = [0, 1].map((axis) => area.high[axis] - area.low[axis] + 2 * margin);
    batch.solid("box", { x, y, height: bottom * unit }, [width, (top - bottom) * unit, depth], colour);
  };
  slab(bounds, 0.3 * unit, -0.4, open ? -0.02 : -0.1, open ? "#d5dee9" : "#46546e");
  for (const [at, area] of roomsOf(areas).entries()) {
    const [[x0, y0], [x1, y1]] = [area.low, area.high];
    slab(area, 0, -0.1, 0, FLOORS[at % FLOORS.length]);
    for (const [low, high] of [[[x0, y0], [x1, y0]], [[x0, y1], [x1, y1]], [[x0, y0], [x0, y1]], [[x1, y0], [x1, y1]]]) {
      slab({ low, high }, 0.045 * unit, 0, 0.13, "#f7f5f0");
    }
  }
  for (const { corners_m } of Object.values(zones)) {
    corners_m.forEach(([x, y], at) => {
      const [nextX, nextY] = corners_m[(at + 1) % corners_m.length];
      const height = 0.3 * unit;
      batch.rod({ x, y, height }, { x: nextX, y: nextY, height }, 0.04 * unit, ZONE);
      batch.solid("cylinder", { x, y }, [0.08 * unit, 0.36 * unit, 0.08 * unit], ZONE);
    });
  }
  batch.commit();
}

/** The ends of lines at round distances, for a sense of scale. */
export function gridOf({ areas, bounds, open }) {
  const span_m = Math.max(bounds.high[0] - bounds.low[0], bounds.high[1] - bounds.low[1]);
  const step_m = 10 ** Math.ceil(Math.log10(span_m / MOST_GRID_LINES));
  const ends = [];
  for (const { low, high } of open ? [bounds] : roomsOf(areas)) {
    for (let x = Math.ceil(low[0] / step_m); x * step_m < high[0]; x++) ends.push([[x * step_m, 0, -low[1]], [x * step_m, 0, -high[1]]]);
    for (let y = Math.ceil(low[1] / step_m); y * step_m < high[1]; y++) ends.push([[low[0], 0, -y * step_m], [high[0], 0, -y * step_m]]);
  }
  return ends;
}
