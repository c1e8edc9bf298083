// Keep-out zones: polygons on the floor, in metres.
#pragma once

#include <array>
#include <set>
#include <vector>

namespace edge {

using Point = std::array<double, 2>;

struct Zone {
  int id;                // Shares its numbering with rules.
  std::set<int> robots;  // Those that must keep out.
  std::vector<Point> corners;
};

// The outline belongs to the zone. A point that is not known (NaN) might be in it, and so counts as in it.
bool contains(const Zone& zone, Point point);
// Whether a straight move from outside touches the zone. A robot that is inside may always leave.
bool enters(const Zone& zone, Point from, Point to);

}  // namespace edge
