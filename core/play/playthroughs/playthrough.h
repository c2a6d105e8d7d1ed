#pragma once

#include "core/play/session/session.h"

/// Saved playtests, replayed as tests. docs/playtest.md describes the file.
namespace branchline {

inline constexpr std::string_view kPlaythroughFolder = "playthroughs";
inline constexpr std::string_view kPlaythroughExtension = ".playthrough";

/// The path, from the project's root, of the playthrough of that name; or why no file can be named so.
[[nodiscard]] Result<std::string> playthroughPath(const QString &name);

/// The acts of a session with its transcript between them, and its final state.
[[nodiscard]] std::string playthroughText(const Session &session);

struct Replay {
    enum class Verdict : std::uint8_t {
        Same,
        Differs,
        /// The story no longer allows one of its acts.
        Lost,
        /// Damaged, or of a newer version.
        Unreadable,
        /// It starts in another of the files that lie beside a story that stands alone.
        OfAnotherStory,
    };
    struct Difference {
        enum class Kind : std::uint8_t { Context, Saved, Now };
        Kind kind;
        std::string line;

        /// With `-` before what was saved, and `+` before what plays now.
        [[nodiscard]] std::string marked() const
        {
            return std::array{"  ", "- ", "+ "}[static_cast<std::size_t>(kind)] + line;
        }
    };

    Verdict verdict = Verdict::Unreadable;
    /// Of Lost and Unreadable.
    QString why;
    std::vector<Difference> differences;
    Acts acts;
    /// Of Differs and Lost: what the file should hold if the story is right as it is now.
    std::string newText;
    /// Each step that ran and each option that was picked, once.
    std::vector<StepId> steps;
    std::vector<ArmId> picks;
};

[[nodiscard]] Replay replayPlaythrough(const SnapshotPtr &snapshot, std::string_view text);
/// A sentence or two about how it went.
[[nodiscard]] QString verdictText(const Replay &replay);

} // namespace branchline
