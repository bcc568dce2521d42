// The engine's records (engine/model/event.hpp), and what their numbers mean in this lab.
//
//   add, remove     a queen; add's value is 0 for gold and 1 for silver
//   paint           a ColorBlock; it is a wall if `scripted`
//   ask, answer     locationIsOK(square)
//   call, leave     placeQueen(square.row)
//   count           numQueens()
//   request         the test is about to call removeQueen(square)
//   result          solve(), or whatever else the test called
#pragma once

#include "engine/model/event.hpp"

namespace kit {

using nqlab::Ending;
using nqlab::Event;
using nqlab::EventKind;
using nqlab::Frame;
using nqlab::noFrame;

// The bits of Event::looked: which squares locationIsOK read before it answered. They help to tell
// a wrong attempt from a function that has not been started.
namespace looked {
constexpr std::uint8_t anywhere = 1;
constexpr std::uint8_t alongDiagonal = 2;
constexpr std::uint8_t everywhere = 4;  // allObjects(), or a square on no line with the asked one
constexpr std::uint8_t offTheBoard = 8;
}  // namespace looked

// The functions that the student writes. An exercise may name one of its own in the same way.
struct Function {
    static constexpr const char* numQueens = "numQueens";
    static constexpr const char* solve = "solve";
    static constexpr const char* placeQueen = "placeQueen";
    static constexpr const char* locationIsOK = "locationIsOK";
    static constexpr const char* addQueen = "addQueen";
    static constexpr const char* removeQueen = "removeQueen";
};

}  // namespace kit
