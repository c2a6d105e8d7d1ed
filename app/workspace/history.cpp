#include "app/workspace/history.h"

#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <set>
#include <utility>

namespace branchline {
namespace {

using Changes = History::Changes;

constexpr std::size_t kKeyBytes = 4;

/// The index of the last step that `document` can take back; kNone if there is none.
Index lastStepOf(const std::vector<Changes> &steps, const Document *document)
{
    for (Index step = sizeOf(steps); step-- > 0;) {
        // A file that is gone cannot be in front, so the step that removed it is within reach of every other.
        if (std::ranges::any_of(steps[step], [&](const FileChange &change) {
                return change.document == document || (change.moves() && change.to.empty());
            }))
            return step;
    }
    return kNone;
}

/// Drops the steps that touch `spoilt`, and the earlier ones that only those could have led back to.
void dropStepsOf(std::vector<Changes> &steps, std::set<const Document *> spoilt)
{
    for (std::size_t step = steps.size(); step-- > 0;) {
        if (std::ranges::none_of(steps[step], [&](const FileChange &each) { return spoilt.contains(each.document); }))
            continue;
        for (const FileChange &change : steps[step])
            spoilt.insert(change.document);
        steps[step].clear();
    }
    std::erase_if(steps, [](const Changes &changes) { return changes.empty(); });
}

/// Rewrites both so that `later` can come first, with the same result. False if they overlap.
bool exchange(Replacement &earlier, Replacement &later)
{
    if (later.at >= earlier.at + earlier.inserted.size())
        later.at += sizeOf(earlier.removed) - sizeOf(earlier.inserted);
    else if (later.at + later.removed.size() <= earlier.at)
        earlier.at += sizeOf(later.inserted) - sizeOf(later.removed);
    else
        return false;
    return true;
}

bool exchange(FileChange &earlier, FileChange &later)
{
    if (earlier.moves() && (later.moves() || earlier.from.empty()))
        return false;
    for (std::size_t i = earlier.replacements.size(); i-- > 0;) {
        for (Replacement &replacement : later.replacements) {
            if (!exchange(earlier.replacements[i], replacement))
                return false;
        }
    }
    return true;
}

bool isOneKey(std::string_view text)
{
    return !text.empty() && codePointAt(text, 0).size == text.size() && !isLineEnd(text.front());
}

bool goesOnWith(const Replacement &last, const Replacement &next)
{
    if (next.removed.empty())
        return isOneKey(next.inserted) && !last.inserted.empty() && next.at == last.at + last.inserted.size();
    return next.inserted.empty() && last.inserted.empty() && isOneKey(next.removed) &&
           (next.at == last.at || next.at + next.removed.size() == last.at);
}

/// The file from which a step can be undone.
QString homeOf(const Changes &changes)
{
    const auto script = std::ranges::find_if(changes, [](const FileChange &each) { return each.document->dialect; });
    const FileChange &home = script == changes.end() ? changes.front() : *script;
    return toQString(home.document->path().empty() ? home.from : home.document->path());
}

} // namespace

FileChange reversed(FileChange change)
{
    std::swap(change.from, change.to);
    std::ranges::reverse(change.replacements);
    for (Replacement &replacement : change.replacements)
        std::swap(replacement.removed, replacement.inserted);
    return change;
}

void History::record(Changes changes)
{
    std::set<const Document *> touched;
    for (const FileChange &change : changes)
        touched.insert(change.document);
    dropStepsOf(m_undone, std::move(touched));
    m_done.push_back(std::move(changes));
    m_isTyping = false;
}

void History::recordTyping(Document &document, Replacement replacement, bool continuesGesture)
{
    // A paste or a cut is a step of its own.
    const bool followsKey =
        std::exchange(m_endsInKey, replacement.inserted.size() + replacement.removed.size() <= kKeyBytes);
    if (m_isTyping && m_done.back().front().document == &document) {
        std::vector<Replacement> &typed = m_done.back().front().replacements;
        if (continuesGesture || (followsKey && goesOnWith(typed.back(), replacement))) {
            if (replacement.removed.empty() && replacement.at == typed.back().at + typed.back().inserted.size())
                typed.back().inserted += replacement.inserted;
            else
                typed.push_back(std::move(replacement));
            return;
        }
    }
    record({{&document, {std::move(replacement)}}});
    m_isTyping = true;
}

void History::forget(const Document &document)
{
    for (std::vector<Changes> *steps : {&m_done, &m_undone}) {
        for (Changes &changes : *steps)
            std::erase_if(changes, [&](const FileChange &change) { return change.document == &document; });
        std::erase_if(*steps, [](const Changes &changes) { return changes.empty(); });
    }
    m_isTyping = false;
}

bool History::canGo(Direction direction, const Document *document) const
{
    return lastStepOf(direction == Direction::Undo ? m_done : m_undone, document) != kNone;
}

Result<Done> History::go(Direction direction, const Document *document, const Performer &perform)
{
    const bool isUndo = direction == Direction::Undo;
    std::vector<Changes> &source = isUndo ? m_done : m_undone;
    const Index index = lastStepOf(source, document);
    if (index == kNone)
        return Done{};

    // Moves the step past all later ones, on copies until it is certain to work.
    const bool isLast = index + 1 == source.size();
    Changes step = isLast ? std::move(source[index]) : source[index];
    std::vector<std::pair<FileChange *, FileChange>> rewritten;
    for (Changes &later : std::span(source).subspan(index + 1)) {
        for (FileChange &change : later) {
            const auto ours = std::ranges::find(step, change.document, &FileChange::document);
            if (ours == step.end() || exchange(*ours, rewritten.emplace_back(&change, change).second))
                continue;
            return Error{(isUndo ? tr("This step changed text that a later step changed again. Undo that in %1 first.")
                                 : tr("This step builds on one that was undone. Redo that in %1 first."))
                             .arg(homeOf(later))};
        }
    }

    const auto reverse = [&step] {
        for (FileChange &change : step)
            change = reversed(std::move(change));
    };
    reverse();
    if (const Result<Done> performed = perform(step); !performed) {
        reverse();
        if (isLast)
            source[index] = std::move(step);
        return performed;
    }
    for (auto &[place, change] : rewritten)
        *place = std::move(change);
    source.erase(source.begin() + index);
    (isUndo ? m_undone : m_done).push_back(std::move(step));
    m_isTyping = false;
    return Done{};
}

} // namespace branchline
