// Text that is composed by an input method, as Chinese and Japanese are.

#include "core/text/unicode.h"
#include "widgets/editor/editor.h"

#include <QInputMethodEvent>
#include <QTextFormat>

#include <algorithm>

namespace branchline {
namespace {

Offset bytesIn(const QString &text, qsizetype count)
{
    return static_cast<Offset>(text.left(std::max<qsizetype>(count, 0)).toUtf8().size());
}

} // namespace

/// Unfinished text stands in the file like any other, and the whole composition is one gesture.
void Editor::inputMethodEvent(QInputMethodEvent *event)
{
    const QString &preedit = event->preeditString();
    if (isReadOnly() ||
        (!m_preedit && preedit.isEmpty() && event->commitString().isEmpty() && event->replacementLength() == 0))
        return;
    m_isInGesture = m_preedit.has_value();
    Range range = m_preedit.value_or(selection());
    if (event->replacementLength() > 0) {
        const Range line = rangeOfLine(lineOf(range.begin));
        const QString before = toQString(textIn({line.begin, range.begin}));
        const int start = std::min(0, event->replacementStart());
        range.begin = line.begin + bytesIn(before, before.size() + start);
        range.end +=
            bytesIn(toQString(textIn({range.end, std::max(range.end, line.end)})), start + event->replacementLength());
    }
    const std::string commit = event->commitString().toStdString();
    const std::string text = commit + preedit.toStdString();
    const Range unfinished{range.begin + sizeOf(commit), range.begin + sizeOf(text)};
    m_preedit = preedit.isEmpty() ? std::nullopt : std::optional(unfinished);
    const TextEdit change = difference(textIn(range), text);
    replaceRange(change.range.shifted(range.begin), change.text);

    Offset caretAt = unfinished.end;
    std::vector<Range> clause;
    for (const QInputMethodEvent::Attribute &attribute : event->attributes()) {
        const Range part =
            Range{bytesIn(preedit, attribute.start), bytesIn(preedit, attribute.start + attribute.length)}.shifted(
                unfinished.begin);
        if (attribute.type == QInputMethodEvent::Cursor)
            caretAt = part.begin;
        else if (attribute.type == QInputMethodEvent::TextFormat &&
                 attribute.value.value<QTextFormat>().hasProperty(QTextFormat::BackgroundBrush))
            clause = {part};
    }
    setMarks(Mark::Composing, m_preedit ? std::vector{unfinished} : std::vector<Range>());
    drawMarks(Mark::Composing, unfinished);
    // The clause that is being converted shows as the selection.
    const Range shown = clause.empty() ? Range{caretAt, caretAt} : clause.front();
    send(SCI_SETSEL, shown.begin, shown.end);
    m_wantedX.reset();
    noteCaret();
    updateMicroFocus();
}

QVariant Editor::inputMethodQuery(Qt::InputMethodQuery query) const
{
    const Range own = m_preedit.value_or(Range{caret(), caret()});
    const Range line = rangeOfLine(lineOf(own.begin));
    const auto before = [&](Offset end) {
        return toQString(textIn({line.begin, std::clamp(end, line.begin, line.end)}));
    };
    switch (query) {
    case Qt::ImCursorRectangle:
        return caretRectAt(own.begin).translated(viewport()->pos());
    case Qt::ImFont:
        return m_font;
    case Qt::ImSurroundingText:
        return QString(before(own.begin) + toQString(textIn({std::min(own.end, line.end), line.end})));
    case Qt::ImCursorPosition:
        return static_cast<int>(before(own.begin).size());
    case Qt::ImAnchorPosition:
        return static_cast<int>(before(m_preedit ? own.begin : send(SCI_GETANCHOR)).size());
    case Qt::ImCurrentSelection:
        return m_preedit
                   ? QString()
                   : toQString(textIn({std::max(selection().begin, line.begin), std::min(selection().end, line.end)}));
    default:
        return QsciScintilla::inputMethodQuery(query);
    }
}

} // namespace branchline
