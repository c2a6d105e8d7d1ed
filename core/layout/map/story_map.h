#pragma once

#include "core/layout/layout.h"
#include "core/layout/map/arrangement.h"

#include <set>

/// A story as cards and links. Cards hold ids, not words: card_text.h gives those for the few that are in view.
namespace branchline {

using CardId = Index;
using RowId = Index;
/// Into StoryMap::links, and alike into the edges and routes of its placement.
using LinkId = Index;

/// A card's size depends on nothing but its number of rows.
namespace card_size {
inline constexpr double kWidth = 224;
inline constexpr double kHeader = 32;
inline constexpr double kRow = 22;
inline constexpr double kFooter = 6;
} // namespace card_size

struct Row {
    enum class Kind : std::uint8_t {
        Line,
        /// Move effects, an assignment or a command.
        Effect,
        /// Stands above the rows that it guards.
        Guard,
        /// What a file or a group holds.
        Summary,
        // These have a port.
        Option,
        /// A jump, call, return or end of its own, or an arm that is no option.
        Jump,
        /// Where an opened node goes on.
        Flow,
    };

    Kind kind = Kind::Line;
    std::uint8_t indent = 0;
    /// Whether play may pass it by: it stands under a guard.
    bool isGuarded = false;
    /// With a port: its jump, return or end, if it has one.
    StepId step = kNone;
    /// The option or guard that labels it.
    ArmId arm = kNone;
    /// The node that it leads to, on this map or not.
    NodeId target = kNone;
    LinkId link = kNone;

    [[nodiscard]] bool hasPort() const { return kind >= Kind::Option; }
};

struct Card {
    enum class Kind : std::uint8_t {
        Node,
        /// A stretch of an opened node.
        Part,
        /// A target that does not exist.
        Missing,
        File,
        /// A collapsed group.
        Group,
    };

    Kind kind = Kind::Node;
    bool isStart = false;
    bool isEnding = false;
    bool isUnreachable = false;
    bool canReturn = false;
    /// Whether it can be opened to show more, or is open.
    bool hasMore = false;
    bool isOpen = false;
    /// For a File its first node, for a Group its first member.
    NodeId node = kNone;
    /// A Part's first step; the first jump to a Missing target.
    StepId step = kNone;
    /// The arm that a Part begins, if it begins one.
    ArmId arm = kNone;
    Span rows;
    /// The nodes of a File or a Group.
    Index members = 0;
    Index errors = 0;
    Index warnings = 0;
    /// Into StoryMap::marks; null for most.
    const CardMarks *marks = nullptr;
    /// Its name from one snapshot to the next. What follows a line break is not for people.
    std::string key;

    /// Of its file or group, or of the node that it is or is part of.
    [[nodiscard]] std::string name() const { return key.substr(0, key.find('\n')); }
};

struct Link {
    RowId row = kNone;
    /// A call that comes back.
    bool returns = false;
};

/// Which map to draw. Looking is not stored, so this is not either.
struct MapView {
    enum class Scope : std::uint8_t {
        /// The nodes of `file`.
        File,
        /// The project's files.
        Files,
        /// The nodes of all files.
        Everything,
    };
    enum class Focus : std::uint8_t { None, Neighbours, WaysIn };

    Scope scope = Scope::File;
    std::string file;
    Focus focus = Focus::None;
    std::string focusNode;
    /// By node name: opened or closed by the writer.
    std::map<std::string, bool, std::less<>> opened;
    /// If it branches, and the writer has not closed it.
    bool opensAnOnlyNode = true;
    std::set<std::string, std::less<>> collapsedGroups;

    /// Pins are for the whole of a file's map.
    [[nodiscard]] bool usesPins() const { return scope == Scope::File && focus == Focus::None; }

    bool operator==(const MapView &) const = default;
};

/// Where a map's cards and links are. Maps that differ only in their words share one.
struct Placement {
    MapView view;
    std::vector<std::string> keys;
    Graph graph;
    Layout layout;
    /// By link.
    std::vector<QRectF> routeBounds;
    QRectF bounds;
};

using PlacementPtr = std::shared_ptr<const Placement>;

/// For nodes that were renamed by typing: the name under which the side file still has their marks, by the new one.
using Aliases = std::map<std::string, std::string, std::less<>>;

struct StoryMap {
    SnapshotPtr snapshot;
    MapView view;
    /// Never null.
    std::shared_ptr<const FileArrangement> marks;
    /// kNone unless the scope is one file, and that is a conversation.
    ConversationId conversation = kNone;
    /// In the order of the text, a node's parts directly behind it; Missing ones last.
    std::vector<Card> cards;
    std::vector<Row> rows;
    std::vector<Link> links;
    /// By NodeId: the card that stands for it, or kNone.
    std::vector<CardId> cardOfNode;
    /// The parts of opened nodes, by node and then by where they begin in the text.
    std::vector<CardId> parts;
    PlacementPtr placement;
    /// By card: what it was in the newest of the earlier placements, or kNone.
    std::vector<CardId> former;
    Aliases aliases;

    [[nodiscard]] const QRectF &rectOf(CardId card) const { return placement->layout.boxes[card]; }
    [[nodiscard]] const Edge &edgeOf(LinkId link) const { return placement->graph.edges[link]; }
    [[nodiscard]] bool isStub(LinkId link) const { return placement->layout.isStub(link); }
    /// The card for a place in the text; kNone if it is not on this map.
    [[nodiscard]] CardId cardAt(Location location) const;
    [[nodiscard]] CardId findCard(std::string_view key) const;
    /// What `parts` is sorted by.
    [[nodiscard]] std::pair<NodeId, Offset> orderOfPart(CardId part) const
    {
        return {cards[part].node, locationOfCard(part).range.begin};
    }
    /// Where a card or a row is written.
    [[nodiscard]] Location locationOfCard(CardId id) const;
    [[nodiscard]] Location locationOfRow(CardId card, RowId id) const;
};

using StoryMapPtr = std::shared_ptr<const StoryMap>;

struct MapRequest {
    SnapshotPtr snapshot;
    MapView view;
    /// Those of the view's file. May be null.
    std::shared_ptr<const FileArrangement> marks;
    /// Earlier placements of this file, newest first. One that fits is used again, so that undo brings back the very
    /// picture; otherwise the newest is adjusted. With none, the layout is fresh.
    std::vector<PlacementPtr> earlier;
    /// Those of the map that the newest placement belongs to.
    Aliases aliases;
    /// Lay it out anew all the same.
    bool isFresh = false;
};

/// The key of a collapsed group's card.
[[nodiscard]] std::string groupKey(const std::string &group);

/// Any thread may call it.
[[nodiscard]] StoryMap drawMap(MapRequest request);

} // namespace branchline
