#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace nqlab {

// A random number generator (SplitMix64) that gives the same numbers on every platform, which the
// distributions of <random> do not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state(seed) {}

    // A number from 0 to sides - 1.
    std::size_t roll(std::size_t sides) {
        state += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = (state ^ (state >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return static_cast<std::size_t>((mixed ^ (mixed >> 31U)) % sides);
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; left--)
            std::swap(items[left - 1], items[roll(left)]);
    }

private:
    std::uint64_t state;
};

}  // namespace nqlab
