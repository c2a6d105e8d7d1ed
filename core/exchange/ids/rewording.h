#pragma once

#include "core/exchange/ids/likeness.h"
#include "core/exchange/ids/pairing.h"

#include <unordered_map>

namespace branchline::matching {

/// Pairs open lines whose texts are alike. The further apart two lines are, the more alike they must be, and a
/// pair must be clearly better than any other that either line could form. Each line is compared with a bounded
/// number of others.
class Rewording
{
public:
    explicit Rewording(Pairing &pairing) : m_pairing(pairing) {}

    /// Lines between the same two neighbours.
    void pairInPlace();
    void pairInNode();
    /// Lines that share a phrase which no other line had.
    void pairAnywhere();

private:
    enum class Reach { Place, Node, Story };
    using Candidates = std::vector<std::pair<Index, Index>>;

    template <typename MakeKey>
    void pairWithin(Reach reach, MakeKey key);
    void judge(const Candidates &candidates, Reach reach);
    [[nodiscard]] bool isEnough(Index oldLine, Index newLine, Likeness likeness, Reach reach);
    [[nodiscard]] bool resemblesNeighbour(Index oldLine, Index newLine, Likeness likeness);
    [[nodiscard]] const Grams &grams(const Side &side, Index line);

    Pairing &m_pairing;
    std::unordered_map<Index, Grams> m_oldGrams;
    std::unordered_map<Index, Grams> m_newGrams;
};

} // namespace branchline::matching
