#include "zone.hpp"

#include <algorithm>
#include <cmath>

namespace edge {
namespace {

// Above zero if `point` is left of the line from `a` to `b`.
double side(Point a, Point b, Point point) {
  return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
}

bool overlap(double a, double b, double c, double d) {
  return std::max(a, b) >= std::min(c, d) && std::max(c, d) >= std::min(a, b);
}

bool meet(Point a, Point b, Point c, Point d) {
  return overlap(a[0], b[0], c[0], d[0]) && overlap(a[1], b[1], c[1], d[1]) &&
         side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}

bool known(Point point) { return !std::isunordered(point[0], point[1]); }

bool touches_outline(const Zone& zone, Point from, Point to) {
  Point last = zone.corners.back();
  for (const Point& corner : zone.corners) {
    if (meet(last, corner, from, to)) return true;
    last = corner;
  }
  return false;
}

}  // namespace

bool contains(const Zone& zone, Point point) {
  if (!known(point) || touches_outline(zone, point, point)) return true;
  bool inside = false;
  Point last = zone.corners.back();
  for (const Point& corner : zone.corners) {  // Counts the edges that a ray to the east crosses.
    const bool rises = corner[1] > point[1];
    if (rises != (last[1] > point[1]) && rises == (side(last, corner, point) > 0)) inside = !inside;
    last = corner;
  }
  return inside;
}

bool enters(const Zone& zone, Point from, Point to) {
  return !known(from) || (!contains(zone, from) && (!known(to) || touches_outline(zone, from, to)));
}

}  // namespace edge
