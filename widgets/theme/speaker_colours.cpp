#include "widgets/theme/speaker_colours.h"

#include "core/text/unicode.h"
#include "widgets/theme/palette.h"

#include <QByteArrayView>

#include <bitset>
#include <map>
#include <mutex>
#include <utility>

namespace branchline {
namespace {

constexpr std::size_t kSlots = std::tuple_size_v<decltype(Colours::speakers)>;

/// Pictures are painted on another thread.
std::mutex movedMutex;

/// By folded name: those whose own colour somebody earlier in the cast has.
std::map<std::string, std::size_t> &movedSpeakers()
{
    static std::map<std::string, std::size_t> moved;
    return moved;
}

/// By a checksum, so that a name keeps its colour from day to day and from system to system.
std::size_t ownSlot(const std::string &foldedName)
{
    return qChecksum(foldedName) % kSlots;
}

} // namespace

std::size_t speakerSlot(std::string_view name)
{
    const std::string key = folded(name);
    const std::scoped_lock lock(movedMutex);
    const auto moved = movedSpeakers().find(key);
    return moved == movedSpeakers().end() ? ownSlot(key) : moved->second;
}

bool shareOutSpeakerColours(std::span<const Character> cast)
{
    std::map<std::string, std::size_t> moved;
    std::bitset<kSlots> taken;
    for (const Character &character : cast.first(std::min(cast.size(), kSlots))) {
        const std::string key = folded(character.name);
        std::size_t slot = ownSlot(key);
        while (taken[slot])
            slot = (slot + 1) % kSlots;
        taken[slot] = true;
        if (slot != ownSlot(key))
            moved[key] = slot;
    }
    const std::scoped_lock lock(movedMutex);
    return std::exchange(movedSpeakers(), moved) != moved;
}

} // namespace branchline
