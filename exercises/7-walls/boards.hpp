// The public boards. Apart from the first group, none has a solution unless a wall shields a queen.
#pragma once

#include "walls.hpp"

namespace kit {

// These need no shield. From either side, a search meets a wall on a square that it would use, and
// has to put queens on that wall's lines.
inline Cases noShieldCases() {
    return {withWalls(". # . . /"
                      ". . . . /"
                      ". . . . /"
                      ". . . ."),
            withWalls(". . # . /"
                      ". . . . /"
                      ". . . . /"
                      ". . . .")};
}

// These need a shield in a column, and no other.
inline Cases columnCases() {
    return {withWalls(". . . . /"
                      ". . . . /"
                      ". . . # /"
                      ". . # ."),
            withWalls(". . . . . /"
                      ". . # . . /"
                      ". # # # . /"
                      ". . # . . /"
                      "# . . . #")};
}

// These need one on a diagonal that runs up and to the left, and no other.
inline Cases upLeftCases() {
    return {withWalls(". . . . . /"
                      ". . # . . /"
                      ". # # . . /"
                      "# # . . . /"
                      "# . . . #"),
            withWalls(". . . . . /"
                      ". . . . . /"
                      ". # # # # /"
                      ". # # . . /"
                      ". # . . ."),
            withWalls(". . . # . /"
                      ". . . . . /"
                      ". # . # . /"
                      "# # # . . /"
                      "# # . # .")};
}

// From either side, a search meets walls that are beyond an attacker, off her line or below the
// square, and a shielded queen with another in front of the wall.
inline Cases falseShieldCases() {
    return {withWalls(". . . . /"
                      ". . . . /"
                      "# . . . /"
                      ". # . ."),
            withWalls("# . # . /"
                      ". . . # /"
                      ". . . . /"
                      ". . . ."),
            withWalls(". . . . /"
                      "# . . . /"
                      ". # . # /"
                      ". . # ."),
            withWalls(". . . . . /"
                      ". # # . # /"
                      ". # . . . /"
                      ". . . # # /"
                      ". . . . #"),
            withWalls(". . # . . /"
                      ". # . # . /"
                      ". . . # # /"
                      ". # . . . /"
                      "# # . # ."),
            withWalls(". . . . . /"
                      "# # # # . /"
                      ". # # # . /"
                      ". . . . # /"
                      ". . . # .")};
}

inline Cases noWayCases() {
    return {withWalls(". . . . /"
                      ". . . # /"
                      "# . . # /"
                      ". . . ."),
            withWalls(". . . . . /"
                      ". # . . . /"
                      ". . . # . /"
                      ". . . . . /"
                      "# # # # #")};
}

// Walls beside, above and below the squares that a solution needs.
inline Cases crowdedCases() {
    return {withWalls(". . . . /"
                      ". . # # /"
                      ". . . . /"
                      ". # . ."),
            withWalls(". . . . /"
                      ". . . . /"
                      "# . # # /"
                      ". . . ."),
            withWalls(". . # . /"
                      ". # # . /"
                      "# # . . /"
                      ". . . #"),
            withWalls(". . . . /"
                      "# # . # /"
                      ". . # # /"
                      ". # # ."),
            withWalls(". # . . # . /"
                      ". . . . . . /"
                      "# . . # . # /"
                      ". # . . . . /"
                      ". . . . # . /"
                      ". . # . . ."),
            withWalls(". . . . . . . . /"
                      ". . . # . . . . /"
                      ". # . . . . # . /"
                      ". . . . # . . . /"
                      "# # # . # # # # /"
                      ". . . # . . . . /"
                      ". . # . . . . # /"
                      "# # # . # # # #")};
}

}  // namespace kit
