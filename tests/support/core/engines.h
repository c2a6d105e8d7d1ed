#pragma once

#include "tests/support/core/stories.h"

#include <QJsonArray>

/// Plays exports in the players of resources/players, through the drivers in tests/players.
namespace branchline::test {

enum class Engine { JavaScript, CSharp };

/// Mono, Chromium and Python's jsonschema try the players and the schema, which are the same on every system. Linux
/// must have them, and no other is asked to.
#ifdef Q_OS_LINUX
constexpr bool kHasPlayerTools = true;
#else
constexpr bool kHasPlayerTools = false;
#endif

struct EngineJob {
    /// An export.
    QByteArray story;
    /// Names must be exact, and its `answers` are not read.
    Way way;
    /// To the queries in the order in which they are asked; then true. At "throw" the game throws, and asks for the
    /// next event again. At "save" it tries to save.
    std::vector<Value> answers;
    /// Play stops after this many.
    int events = 100'000;
    /// Whether to go on in a new player, through a save, before and after every event.
    bool reloads = false;
    /// To restore in place of starting.
    QByteArray save;
    /// Another export to go on in, through a save, after that many events.
    QByteArray rewritten;
    int rewrittenAt = 0;
};

struct EnginePlay {
    /// As transcriptOf() gives it. What the player refuses ends it with `refused: why`.
    QStringList transcript;
    /// A list for each query and command with its text and words, and for each effect with its changes.
    QJsonArray details;
    /// The labels of each choice, hidden options too.
    QStringList menus;
    /// With `reloads`, the save after each event.
    QJsonArray saves;
    /// What restoring could not find.
    QStringList losses;
};

/// All in one process. If that fails, the test is failed and the plays are empty.
std::vector<EnginePlay> playIn(Engine engine, const std::vector<EngineJob> &jobs);

/// Compiles resources/players/Branchline.cs and the given sources with Mono, warnings being errors.
Run compileCSharp(const QStringList &sources, const QString &program);

QByteArray exportOf(const Story &story);
QJsonValue jsonOf(const Value &value);

} // namespace branchline::test
