#include "widgets/theme/speaker_colours.h"

#include "core/text/unicode.h"

#include <bitset>

namespace branchline {

Colours sharedOut(const Colours &theme, std::span<const Character> cast)
{
    constexpr std::size_t kSlots = std::tuple_size_v<decltype(Colours::speakers)>;
    Colours colours = theme;
    std::bitset<kSlots> taken;
    for (const Character &character : cast.first(std::min(cast.size(), kSlots))) {
        const std::size_t own = theme.speakerSlot(character.name);
        std::size_t slot = own;
        while (taken[slot])
            slot = (slot + 1) % kSlots;
        taken[slot] = true;
        if (slot != own)
            colours.movedSpeakers[folded(character.name)] = slot;
    }
    return colours;
}

} // namespace branchline
