#pragma once

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>

namespace branchline {

/// The first of the `wanted` bytes from `at` on, or `end`. It tries eight bytes at a time, as nearly all of a story is
/// prose that the parsers only pass over.
template <std::size_t count>
[[nodiscard]] const char *findAnyOf(const std::array<char, count> &wanted, const char *at, const char *end)
{
    constexpr std::ptrdiff_t width = sizeof(quint64);
    if (end - at < width)
        return std::find_first_of(at, end, wanted.begin(), wanted.end());

    constexpr quint64 ones = 0x0101010101010101;
    // Sets the top bit of the first byte that is zero, and of none before it.
    const auto zeros = [](quint64 bytes) { return (bytes - ones) & ~bytes & (ones << 7); };
    const auto search = [=](auto... patterns) {
        for (const char *from = at;; from = std::min(from + width, end - width)) {
            const auto bytes = qFromLittleEndian<quint64>(from);
            if (const quint64 matches = (zeros(bytes ^ patterns) | ...); matches != 0)
                return from + std::countr_zero(matches) / width;
            if (from == end - width)
                return end;
        }
    };
    return std::apply([&](auto... bytes) { return search(ones * static_cast<unsigned char>(bytes)...); }, wanted);
}

} // namespace branchline
