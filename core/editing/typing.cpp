#include "core/editing/typing.h"

#include "core/editing/structure/gestures.h"
#include "core/story/lookup.h"
#include "core/text/line_break.h"
#include "core/text/unicode.h"

#include <QCoreApplication>

#include <algorithm>

namespace branchline {
namespace {

using Spot = Snippet::Spot;

std::string_view indentOf(std::string_view line)
{
    return line.substr(0, skipSpace(line, {0, sizeOf(line)}));
}

Range lineAround(std::string_view text, Offset at)
{
    return {lineStart(text, at), lineEnd(text, at)};
}

/// Asks the parser whether it would put an indented line below `line` inside it.
bool opensBlock(const Dialect &dialect, const SyntaxSettings &settings, std::string_view line)
{
    const Script script = parseScript(dialect, shareText(std::string(trimmed(line)) + "\n\tx"), settings);
    const ParsedNode &node = *script.nodes.back().parsed;
    if (node.items.size() < 2 || node.items.back().kind != ItemKind::Line ||
        node.items.front().after != node.items.size())
        return false;
    const Item &outer = node.items.front();
    if (outer.kind == ItemKind::Choice)
        return true;
    // Any other statement could be a query for the game, but mostly is a command.
    const Keyword keyword = outer.statement == kNone ? Keyword::None : node.statements[outer.statement].keyword;
    const bool isImpliedSet = keyword == Keyword::If && node.statements[outer.statement].isImplied &&
                              node.expressions[node.statements[outer.statement].value].op <= Op::Equal;
    return keyword >= Keyword::If && !isImpliedSet;
}

/// Where the last of an item's children ends.
Offset endOf(const ParsedNode &node, Index item)
{
    return std::max(node.items[item].range.end, node.items[node.items[item].after - 1].range.end);
}

std::vector<Snippet> moveSnippets()
{
    const auto snippet = [](const char *title, Spot spot, std::string text, std::string_view placeholder) {
        const auto at = static_cast<Offset>(text.find(placeholder));
        return Snippet{
            QCoreApplication::translate("Snippet", title), spot, std::move(text), {at, at + sizeOf(placeholder)}};
    };
    return {
        snippet(QT_TRANSLATE_NOOP("Snippet", "Move"), Spot::OwnLines, "Name: BRN 10%", "Name"),
        snippet(QT_TRANSLATE_NOOP("Snippet", "Recoil"), Spot::LineEnd, "; RECOIL 25%", "25"),
        snippet(QT_TRANSLATE_NOOP("Snippet", "Status"), Spot::LineEnd, "; PSN 30%", "PSN"),
        snippet(QT_TRANSLATE_NOOP("Snippet", "Flinch"), Spot::LineEnd, "; FLINCH 30%", "30"),
        snippet(QT_TRANSLATE_NOOP("Snippet", "Change of a Stage"), Spot::LineEnd, "; DEF@YOU-1 50%", "DEF"),
        snippet(QT_TRANSLATE_NOOP("Snippet", "Amount with a Condition"), Spot::LineEnd, "; RECOIL ME.HP > 50 ? 10 : 5",
                "ME.HP > 50"),
        snippet(QT_TRANSLATE_NOOP("Snippet", "Comment"), Spot::OwnLines, "// …", "…"),
    };
}

Insertion insertionOf(Range range, const std::string &before, const Snippet &snippet)
{
    const Range placeholder =
        snippet.placeholder.empty() ? Range{sizeOf(snippet.text), sizeOf(snippet.text)} : snippet.placeholder;
    return {{range, before + snippet.text}, placeholder.shifted(range.begin + sizeOf(before))};
}

Insertion insertNode(const Snapshot &snapshot, FileId file, Offset caret, Snippet snippet)
{
    const Script &script = snapshot.scripts[file];
    const std::string name = freshNodeName(snapshot, file, snippet.placeholder.in(snippet.text));
    snippet.text.replace(snippet.placeholder.begin, snippet.placeholder.size(), name);
    snippet.placeholder.end = snippet.placeholder.begin + sizeOf(name);
    const TextEdit edit = appendNodes(script, script.nodeAt(caret), snippet.text,
                                      mannerOf(snapshot, file, nodeAt(snapshot.story, file, caret)));
    return {edit, snippet.placeholder.shifted(edit.range.begin + static_cast<Offset>(edit.text.find(snippet.text)))};
}

Insertion insertLines(const Snapshot &snapshot, FileId file, Offset caret, Snippet snippet)
{
    const std::string_view text = snapshot.textOf(file);
    Range line = lineAround(text, caret);
    const std::string_view content = trimmed(line.in(text));
    std::string indent = indentationBelow(snapshot, file, caret, line.in(text));
    // An option below an option is its sibling, behind all that it holds.
    if (const std::string_view own = indentOf(line.in(text));
        indent != own && content.substr(0, 2) == snippet.text.substr(0, 2) && snippet.placeholder.begin == 2) {
        indent = own;
        for (Range next; line.end < text.size(); line = next) {
            next = lineAround(text, afterLineBreak(text, line.end));
            if (indentOf(next.in(text)).size() <= own.size())
                break;
        }
    }
    for (std::size_t at = snippet.text.size(); at-- > 0;) {
        if (afterLineBreak(snippet.text, static_cast<Offset>(at)) != at + 1 || !isLineEnd(snippet.text[at]))
            continue;
        snippet.text.insert(at + 1, indent);
        if (at < snippet.placeholder.begin)
            snippet.placeholder = snippet.placeholder.shifted(sizeOf(indent));
    }
    if (content.empty())
        return insertionOf(line, indent, snippet);
    return insertionOf({line.end, line.end}, std::string(lineBreakOf(text)) + indent, snippet);
}

} // namespace

std::string indentationBelow(const Snapshot &snapshot, FileId file, Offset near, std::string_view line)
{
    std::string indent(indentOf(line));
    const Script &script = snapshot.scripts[file];
    const Notation *notation = script.dialect ? script.dialect->notation() : nullptr;
    if (notation && opensBlock(*script.dialect, snapshot.settings.syntax, line))
        indent += notation->mannerOf(script, snapshot.settings.syntax, script.nodeAt(near)).indent;
    return indent;
}

std::vector<TextEdit> toggleComment(std::string_view text, Range selection)
{
    // A selection that ends at the start of a line leaves that line out.
    const Offset last = !selection.empty() && isLineEnd(text[selection.end - 1]) ? selection.end - 1 : selection.end;
    std::vector<Range> contents;
    for (Offset at = lineStart(text, selection.begin); at <= last;) {
        const Offset end = lineEnd(text, at);
        if (const Range content{skipSpace(text, {at, end}), end}; !content.empty() || selection.empty())
            contents.push_back(content);
        at = end == text.size() ? kNone : afterLineBreak(text, end);
    }
    // `//@` gives tags, so it is something to be commented out.
    const bool uncomments = std::ranges::all_of(contents, [&](Range content) {
        return content.in(text).starts_with("//") && !content.in(text).starts_with("//@");
    });
    std::vector<TextEdit> edits;
    for (const Range content : contents) {
        const Offset marker = !uncomments ? 0 : content.in(text).starts_with("// ") ? 3 : 2;
        edits.push_back({{content.begin, content.begin + marker}, uncomments ? "" : "// "});
    }
    return edits;
}

std::vector<Range> foldsIn(const Snapshot &snapshot, Location range)
{
    const Script &script = snapshot.scripts[range.file];
    if (!script.dialect || !script.dialect->traits().isDialogue)
        return {};
    const std::string_view text = *script.text;
    std::vector<Range> folds;
    const auto add = [&](Range fold) {
        if (range.range.touches(fold.begin) && lineEnd(text, fold.begin) < fold.end &&
            (folds.empty() || folds.back().begin != fold.begin))
            folds.push_back(fold);
    };
    for (Index index = script.nodeAt(range.range.begin);
         index < script.nodes.size() && script.nodes[index].offset <= range.range.end; ++index) {
        const auto &[offset, node] = script.nodes[index];
        if (!node->header.empty())
            add({offset + node->header.begin, extentOf(script, index).end});
        for (Index item = 0; item < node->items.size(); ++item) {
            const Item &each = node->items[item];
            const bool hasOwnLine = each.kind == ItemKind::Choice && item + 1 < each.after &&
                                    node->items[item + 1].range.begin > each.range.begin;
            if (hasOwnLine || each.kind == ItemKind::Option || each.kind == ItemKind::Arm ||
                each.kind == ItemKind::Vary)
                add(Range{each.range.begin, endOf(*node, item)}.shifted(offset));
        }
    }
    return folds;
}

std::vector<Snippet> snippetsFor(const Snapshot &snapshot, FileId file)
{
    const Dialect *dialect = snapshot.scripts[file].dialect;
    if (!dialect)
        return {};
    return dialect->notation() ? dialect->notation()->snippets(mannerOf(snapshot, file)) : moveSnippets();
}

Insertion insertSnippet(const Snapshot &snapshot, FileId file, Offset caret, Snippet snippet)
{
    const std::string_view text = snapshot.textOf(file);
    const Range content = trimmed(text, lineAround(text, caret));
    switch (snippet.spot) {
    case Spot::OwnNode:
        return insertNode(snapshot, file, caret, std::move(snippet));
    case Spot::OwnLines:
        return insertLines(snapshot, file, caret, std::move(snippet));
    case Spot::LineStart:
        return insertionOf({content.begin, content.begin}, {}, snippet);
    case Spot::LineEnd:
        return insertionOf({content.end, content.end}, {}, snippet);
    case Spot::Caret:
        break;
    }
    return insertionOf({caret, caret}, {}, snippet);
}

} // namespace branchline
