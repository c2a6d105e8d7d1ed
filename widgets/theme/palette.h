#pragma once

#include <QColor>

#include <array>
#include <map>
#include <string>

namespace branchline {

/// The colours of a theme, by what they mean. Views take one in setColours() and name no colour of their own.
struct Colours {
    /// Behind the text and the graph.
    QColor canvas;
    /// Behind panels, bars and cards.
    QColor panel;
    /// Behind the current line and what the pointer is over.
    QColor raised;
    QColor selection;
    QColor border;
    QColor text;
    QColor mutedText;
    /// Nodes, links, focus and whatever is playing.
    QColor accent;
    /// Text on `accent`.
    QColor onAccent;
    /// Starts, options, health and the path played.
    QColor good;
    /// Warnings, guards and state.
    QColor caution;
    /// Errors and effects.
    QColor danger;
    std::array<QColor, 8> speakers;
    /// By folded name: those whose own one of `speakers` somebody earlier in the story's cast has.
    std::map<std::string, std::size_t> movedSpeakers;

    /// The same one of `speakers` for a name in every view and on every day.
    [[nodiscard]] std::size_t speakerSlot(std::string_view name) const;
    [[nodiscard]] QColor speaker(std::string_view name) const;

    bool operator==(const Colours &) const = default;
};

[[nodiscard]] const Colours &darkColours();
[[nodiscard]] const Colours &lightColours();

/// `from`, moved towards `to` by a share between 0 and 1.
[[nodiscard]] QColor blend(const QColor &from, const QColor &to, double share);

} // namespace branchline
