#include "widgets/theme/palette.h"

#include "core/text/unicode.h"

namespace branchline {

std::size_t Colours::speakerSlot(std::string_view name) const
{
    const std::string key = folded(name);
    const auto moved = movedSpeakers.find(key);
    // By a checksum, so that a name keeps its colour from day to day and from system to system.
    return moved == movedSpeakers.end() ? qChecksum(key) % speakers.size() : moved->second;
}

QColor Colours::speaker(std::string_view name) const
{
    return speakers[speakerSlot(name)];
}

const Colours &darkColours()
{
    static const Colours colours{
        .canvas = 0x1B1D23,
        .panel = 0x23262E,
        .raised = 0x2A2E39,
        .selection = 0x243759,
        .border = 0x383D49,
        .text = 0xDFE3EB,
        .mutedText = 0x9BA3B3,
        .accent = 0x6EA8FE,
        .onAccent = 0x10141C,
        .good = 0x6FCF97,
        .caution = 0xF2C063,
        .danger = 0xF5828B,
        .speakers = {0x5CCFCF, 0xC49BF5, 0xF5A97F, 0xA6D573, 0xF29CC7, 0x8FC2F5, 0xD9CB7A, 0xABB0FA},
    };
    return colours;
}

const Colours &lightColours()
{
    static const Colours colours{
        .canvas = 0xFFFFFF,
        .panel = 0xF3F4F7,
        .raised = 0xE9ECF2,
        .selection = 0xD4E4FD,
        .border = 0xCBD0DA,
        .text = 0x1D2129,
        .mutedText = 0x5A6272,
        .accent = 0x1A5FCE,
        .onAccent = 0xFFFFFF,
        .good = 0x17733F,
        .caution = 0x8A5A00,
        .danger = 0xBF2736,
        .speakers = {0x006E73, 0x7A3DC2, 0xA3470F, 0x456E0B, 0xAB2A71, 0x16649E, 0x6E6100, 0x4A4FC9},
    };
    return colours;
}

QColor blend(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace branchline
