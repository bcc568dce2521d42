// FIPS 180-4. One hash is not worth making every student install a cryptography library.
#include "engine/base/sha256.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace nqlab {
namespace {

using HashState = std::array<std::uint32_t, 8>;

// The standard's constants: the first 32 bits after the point in the roots of the first primes.
struct HashConstants {
    HashState initial{};
    std::array<std::uint32_t, 64> rounds{};

    HashConstants() {
        const auto fraction = [](double root) {
            return static_cast<std::uint32_t>(std::ldexp(root - std::floor(root), 32));
        };
        std::size_t found = 0;
        for (int number = 2; found < rounds.size(); number++) {
            int divisor = 2;
            while (number % divisor != 0) divisor++;
            if (divisor < number) continue;
            if (found < initial.size()) initial[found] = fraction(std::sqrt(number));
            rounds[found++] = fraction(std::cbrt(number));
        }
    }
};

void mixBlock(HashState& state, const char* block, const HashConstants& constants) {
    using std::rotr;
    std::array<std::uint32_t, 64> words{};
    for (std::size_t i = 0; i < 64; i++) {
        words[i / 4] = words[i / 4] << 8U | static_cast<unsigned char>(block[i]);
    }
    for (std::size_t i = 16; i < 64; i++) {
        const std::uint32_t far = words[i - 15];
        const std::uint32_t near = words[i - 2];
        words[i] = words[i - 16] + (rotr(far, 7) ^ rotr(far, 18) ^ far >> 3U) + words[i - 7] +
                   (rotr(near, 17) ^ rotr(near, 19) ^ near >> 10U);
    }
    HashState mixed = state;
    for (std::size_t i = 0; i < 64; i++) {
        const auto [a, b, c, d, e, f, g, h] = mixed;
        const std::uint32_t first = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) +
                                    ((e & f) ^ (~e & g)) + constants.rounds[i] + words[i];
        const std::uint32_t second =
            (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        mixed = {first + second, a, b, c, d + first, e, f, g};
    }
    for (std::size_t i = 0; i < state.size(); i++) state[i] += mixed[i];
}

}  // namespace

std::string sha256(std::string_view bytes) {
    static const HashConstants constants;
    std::string padded = std::string(bytes) + '\x80';
    padded.append((120 - padded.size() % 64) % 64, '\0');
    for (int shift = 56; shift >= 0; shift -= 8) {
        padded += static_cast<char>(std::uint64_t{bytes.size()} * 8 >> shift);
    }
    HashState state = constants.initial;
    for (std::size_t at = 0; at < padded.size(); at += 64) mixBlock(state, &padded[at], constants);
    std::string hex;
    for (const std::uint32_t word : state) {
        for (int shift = 28; shift >= 0; shift -= 4) hex += "0123456789abcdef"[word >> shift & 15U];
    }
    return hex;
}

}  // namespace nqlab
