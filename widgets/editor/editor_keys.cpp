// The editor's keys. It moves the caret itself: Scintilla would step into an emoji, go the wrong
// way in Hebrew, and wrap the whole file before it moved at all.

#include "core/text/unicode.h"
#include "widgets/editor/bidi_row.h"
#include "widgets/editor/editor.h"

#include <QKeyEvent>
#include <Qsci/qscicommandset.h>

#include <algorithm>

namespace branchline {
namespace {

using Command = QsciCommand::Command;

enum class Unit { Character, Word, Row, Page, RowEdge, Text };

struct Motion {
    Command plain;
    Command extending;
    Unit unit;
    int direction;
};

constexpr auto kMotions = std::to_array<Motion>({
    {Command::CharLeft, Command::CharLeftExtend, Unit::Character, -1},
    {Command::CharRight, Command::CharRightExtend, Unit::Character, 1},
    {Command::WordLeft, Command::WordLeftExtend, Unit::Word, -1},
    {Command::WordRight, Command::WordRightExtend, Unit::Word, 1},
    {Command::LineUp, Command::LineUpExtend, Unit::Row, -1},
    {Command::LineDown, Command::LineDownExtend, Unit::Row, 1},
    {Command::PageUp, Command::PageUpExtend, Unit::Page, -1},
    {Command::PageDown, Command::PageDownExtend, Unit::Page, 1},
    {Command::VCHome, Command::VCHomeExtend, Unit::RowEdge, -1},
    {Command::LineEnd, Command::LineEndExtend, Unit::RowEdge, 1},
    {Command::DocumentStart, Command::DocumentStartExtend, Unit::Text, -1},
    {Command::DocumentEnd, Command::DocumentEndExtend, Unit::Text, 1},
});

/// Those whose keys differ between systems. QScintilla's for macOS are not the system's, and some are bound twice.
constexpr auto kSystemKeys = std::to_array<std::pair<Command, QKeySequence::StandardKey>>({
    {Command::WordLeft, QKeySequence::MoveToPreviousWord},
    {Command::WordLeftExtend, QKeySequence::SelectPreviousWord},
    {Command::WordRight, QKeySequence::MoveToNextWord},
    {Command::WordRightExtend, QKeySequence::SelectNextWord},
    {Command::VCHome, QKeySequence::MoveToStartOfLine},
    {Command::VCHomeExtend, QKeySequence::SelectStartOfLine},
    {Command::LineEnd, QKeySequence::MoveToEndOfLine},
    {Command::LineEndExtend, QKeySequence::SelectEndOfLine},
    {Command::DocumentStart, QKeySequence::MoveToStartOfDocument},
    {Command::DocumentStartExtend, QKeySequence::SelectStartOfDocument},
    {Command::DocumentEnd, QKeySequence::MoveToEndOfDocument},
    {Command::DocumentEndExtend, QKeySequence::SelectEndOfDocument},
    {Command::DeleteWordLeft, QKeySequence::DeleteStartOfWord},
    {Command::DeleteWordRight, QKeySequence::DeleteEndOfWord},
});

constexpr std::array kClipboard{Command::SelectionCut, Command::SelectionCopy, Command::Paste, Command::SelectAll};
constexpr std::array kEditing{
    Command::Delete,         Command::DeleteBack,         Command::DeleteWordLeft, Command::DeleteWordRight,
    Command::DeleteLineLeft, Command::DeleteLineRight,    Command::Newline,        Command::Tab,
    Command::Backtab,        Command::EditToggleOvertype, Command::LineScrollUp,   Command::LineScrollDown,
    Command::Cancel};

const Motion *motionOf(Command command)
{
    const auto found = std::ranges::find_if(
        kMotions, [&](const Motion &motion) { return command == motion.plain || command == motion.extending; });
    return found == kMotions.end() ? nullptr : &*found;
}

/// Letters, digits and signs are left to the window's shortcuts.
bool isEditingKey(int key)
{
    return QKeyCombination::fromCombined(key).key() >= Qt::Key_Escape;
}

void bindKeys(QsciCommandSet &commands, Command command, QKeySequence::StandardKey standard)
{
    QList<int> keys;
    for (const QKeySequence &sequence : QKeySequence::keyBindings(standard)) {
        const int key = sequence[0].toCombined();
        if (!isEditingKey(key))
            continue;
        keys << key;
        if (QsciCommand *owner = commands.boundTo(key); owner && owner->key() == key)
            owner->setKey(0);
    }
    commands.find(command)->setKey(keys.value(0));
    commands.find(command)->setAlternateKey(keys.value(1));
}

/// Text that QScintilla drops, since it takes emoji and joiners for unprintable.
bool isDroppedText(const QKeyEvent &key)
{
    const QString text = key.text();
    return !text.isEmpty() && (text.front().isHighSurrogate() || text.front().category() == QChar::Other_Format);
}

} // namespace

/// Leaves the window's shortcuts to the window.
void Editor::releaseKeys()
{
    for (QsciCommand *command : standardCommands()->commands()) {
        if (std::ranges::count(kClipboard, command->command()) > 0)
            continue;
        const bool isUsed = motionOf(command->command()) || std::ranges::count(kEditing, command->command()) > 0;
        if (!isUsed || !isEditingKey(command->key()))
            command->setKey(0);
        if (!isUsed || !isEditingKey(command->alternateKey()))
            command->setAlternateKey(0);
    }
    for (const auto &[command, standard] : kSystemKeys)
        bindKeys(*standardCommands(), command, standard);
}

void Editor::keyPressEvent(QKeyEvent *event)
{
    const auto key = static_cast<Qt::Key>(event->key() == Qt::Key_Enter ? Qt::Key_Return : event->key());
    const QsciCommand *bound =
        key == 0
            ? nullptr
            : standardCommands()->boundTo(QKeyCombination(event->modifiers() & ~Qt::KeypadModifier, key).toCombined());
    const auto is = [bound](Command command) { return bound && bound->command() == command; };
    if (bound && moveCaret(bound->command()))
        return noteCaret();

    const Range before = selection();
    // Whoever presses Tab out of habit wants the level that Return has just added, not one more.
    if (std::exchange(m_deepenedAt, std::nullopt) == caret() && before.empty() && is(Command::Tab))
        return;
    if (is(Command::Newline) && !isReadOnly())
        breakLine();
    else if ((is(Command::DeleteBack) || is(Command::Delete)) && before.empty())
        erase(is(Command::Delete) ? 1 : -1);
    else if (isDroppedText(*event))
        send(SCI_REPLACESEL, 0, reinterpret_cast<std::intptr_t>(event->text().toUtf8().constData()));
    else if (event->text().size() == 1 && event->text().front() < u' ' && event->modifiers() & Qt::ControlModifier &&
             !bound)
        event->ignore(); // An unused Ctrl+letter is no control character to be typed.
    else
        QsciScintilla::keyPressEvent(event);
    if (selection() != before) {
        m_wantedX.reset();
        m_wantedInView = selection().empty() ? std::optional(caret()) : std::nullopt;
    }
    noteCaret();
}

bool Editor::moveCaret(Command command)
{
    const Motion *motion = motionOf(command);
    if (!motion)
        return false;
    const int direction = motion->direction;
    const bool extends = command == motion->extending;
    const std::optional<int> wantedX = std::exchange(m_wantedX, std::nullopt);
    Offset to = 0;
    switch (motion->unit) {
    case Unit::Character:
        to = extends || selection().empty() ? stepSideways(direction)
             : direction < 0                ? selection().begin
                                            : selection().end;
        break;
    case Unit::Word:
        to = stepWord(direction);
        break;
    case Unit::Row:
    case Unit::Page: {
        const long rows = direction * (motion->unit == Unit::Row ? 1 : std::max(1L, send(SCI_LINESONSCREEN) - 1));
        const auto scrolled = static_cast<int>(send(SCI_GETXOFFSET));
        m_wantedX = wantedX ? *wantedX : caretRectAt(caret()).x() + scrolled;
        to = stepRows(rows, *m_wantedX - scrolled);
        if (motion->unit == Unit::Page)
            send(SCI_LINESCROLL, 0, rows);
        break;
    }
    case Unit::RowEdge:
        to = edgeOfRow(direction);
        break;
    case Unit::Text:
        to = direction < 0 ? 0 : length();
        unfoldAround(lineOf(to));
        break;
    }
    send(SCI_SETSEL, extends ? send(SCI_GETANCHOR) : to, to);
    m_wantedInView = to;
    return true;
}

/// In the order of the text.
Offset Editor::clusterBeside(Offset offset, int direction) const
{
    const Range line = rangeOfLine(lineOf(offset));
    if (offset == (direction < 0 ? line.begin : line.end))
        return send(direction < 0 ? SCI_POSITIONBEFORE : SCI_POSITIONAFTER, offset);
    constexpr Offset reach = 256;
    const Range near = direction > 0 ? Range{offset, std::min(line.end, offset + reach)}
                       : offset - line.begin > reach
                           ? Range{static_cast<Offset>(send(SCI_POSITIONBEFORE, offset - reach + 1)), offset}
                           : Range{line.begin, offset};
    const std::vector<Offset> stops = clusterStops(textIn(near), near.begin);
    return direction > 0 ? stops[1] : stops[stops.size() - 2];
}

/// The way that the arrow points, whichever way the text reads.
Offset Editor::stepSideways(int direction) const
{
    const Offset from = caret();
    const Row row = rowOf(from);
    const std::optional<BidiRow> layout = bidiLayoutOf(row);
    if (!layout)
        return pastFold(clusterBeside(from, direction), direction);

    const std::vector<Offset> stops = stopsIn(row);
    std::vector<std::pair<int, Offset>> drawn;
    drawn.reserve(stops.size());
    for (const Offset stop : stops)
        drawn.emplace_back(layout->xOf(stop), stop);
    std::ranges::sort(drawn);
    const auto next = std::ranges::lower_bound(drawn, std::pair(layout->xOf(from), from)) - drawn.begin() + direction;
    if (next >= 0 && next < std::ssize(drawn))
        return drawn[next].second;
    const int onwards = from == stops.back() ? 1 : from == stops.front() ? -1 : direction;
    return pastFold(clusterBeside(onwards > 0 ? stops.back() : stops.front(), onwards), onwards);
}

Offset Editor::stepWord(int direction) const
{
    Offset at = caret();
    const Range line = rangeOfLine(lineOf(at));
    if (readsRightToLeft(textIn({at, line.end})) ||
        (at == line.end && readsRightToLeft(textIn({static_cast<Offset>(send(SCI_WORDSTARTPOSITION, at)), at}))))
        direction = -direction;
    if (at == (direction < 0 ? line.begin : line.end))
        return pastFold(clusterBeside(at, direction), direction);
    const auto isBlank = [this](Offset offset) {
        return send(SCI_GETCHARAT, offset) == ' ' || send(SCI_GETCHARAT, offset) == '\t';
    };
    if (direction < 0) {
        while (at > line.begin && isBlank(at - 1))
            --at;
        return at == line.begin ? at : send(SCI_WORDSTARTPOSITION, at);
    }
    for (at = send(SCI_WORDENDPOSITION, at); at < line.end && isBlank(at);)
        ++at;
    return at;
}

Offset Editor::stepRows(long count, int x) const
{
    Row row = rowOf(caret());
    for (long taken = 0; taken < std::abs(count); ++taken) {
        const std::optional<Row> next = rowBeside(row, count < 0 ? -1 : 1);
        if (!next)
            return count < 0 ? row.range.begin : row.range.end;
        row = *next;
    }
    return offsetIn(row, x);
}

/// The row's edge first, and from there the line's. The first row begins behind its indentation.
Offset Editor::edgeOfRow(int direction) const
{
    const Offset from = caret();
    const Row row = rowOf(from);
    if (direction > 0) {
        const Offset end = row.isLast() ? row.line.end : clusterBeside(row.range.end, -1);
        return from == end ? row.line.end : end;
    }
    if (row.range.begin > row.line.begin && from > row.range.begin)
        return row.range.begin;
    const auto content = static_cast<Offset>(send(SCI_GETLINEINDENTPOSITION, lineOf(from)));
    return from == content ? row.line.begin : content;
}

Offset Editor::pastFold(Offset offset, int direction) const
{
    if (!isFoldedAway(offset))
        return offset;
    const std::optional<Row> shown = rowBeside(rowOf(caret()), direction);
    return !shown ? caret() : direction > 0 ? shown->range.begin : shown->range.end;
}

void Editor::breakLine()
{
    Range range = selection();
    const Range line = rangeOfLine(lineOf(range.begin));
    const std::string before = textIn({line.begin, range.begin});
    std::string text = eolMode() == EolWindows ? "\r\n" : eolMode() == EolMac ? "\r" : "\n";
    bool isDeeper = false;
    if (!trimmed(before).empty() && m_indents) {
        const std::string indent = m_indents(before);
        isDeeper = indent.size() > skipSpace(before, {0, sizeOf(before)});
        text += indent;
    } else if (range.end == line.end) { // Return on an empty line leaves the block.
        range.begin = line.begin;
    } else {
        text += before;
    }
    replaceRange(range, text);
    send(SCI_GOTOPOS, range.begin + text.size());
    m_deepenedAt = isDeeper ? std::optional(caret()) : std::nullopt;
}

void Editor::erase(int direction)
{
    const Offset at = caret();
    const Offset other = clusterBeside(at, direction);
    Range range{std::min(at, other), std::max(at, other)};
    // Backspace takes a mark off its letter, but an emoji goes whole.
    const std::string cluster = textIn(range);
    const CodePoint last = codePointBefore(cluster, cluster.size());
    if (direction < 0 && QChar::isMark(last.value) && QChar::isLetter(codePointAt(cluster, 0).value))
        range.begin = range.end - last.size;
    replaceRange(range, {});
    send(SCI_SCROLLCARET);
}

} // namespace branchline
