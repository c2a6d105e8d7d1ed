#include "widgets/editor/editor.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QTimer>

namespace branchline {
namespace {

QAccessibleInterface *plainAccessible(const QString &, QObject *object)
{
    auto *editor = qobject_cast<Editor *>(object);
    return editor && !QAccessible::isActive() ? new QAccessibleWidget(editor, QAccessible::EditableText) : nullptr;
}

void setNotices(const Editor &editor)
{
    using Sci = QsciScintillaBase;
    const int bridged = QAccessible::isActive() ? Sci::SC_MOD_INSERTTEXT | Sci::SC_MOD_DELETETEXT : 0;
    editor.SendScintilla(Sci::SCI_SETMODEVENTMASK,
                         Sci::SC_MOD_BEFOREINSERT | Sci::SC_MOD_BEFOREDELETE | Sci::SC_MOD_CHANGEFOLD | bridged);
}

/// Qt learns of a screen reader only after the first editor is made, even if it was running before.
class ScreenReaderWatch : public QAccessible::ActivationObserver
{
public:
    ScreenReaderWatch() { QAccessible::installActivationObserver(this); }

    void accessibilityActiveChanged(bool /*isActive*/) override
    {
        for (QWidget *widget : QApplication::allWidgets()) {
            if (auto *editor = qobject_cast<Editor *>(widget)) {
                setNotices(*editor);
                QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(editor);
                if ((accessible->textInterface() != nullptr) != QAccessible::isActive())
                    QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(accessible));
            }
        }
    }
};

/// Finds the timer by which QScintilla wraps a whole text in the background, at the moment that it is made.
class WrapTimerFinder : public QObject
{
public:
    WrapTimerFinder() { QCoreApplication::instance()->installEventFilter(this); }

    [[nodiscard]] QTimer *timer() const { return qobject_cast<QTimer *>(m_child); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::ChildAdded && watched->inherits("QsciScintillaQt"))
            m_child = static_cast<QChildEvent *>(event)->child();
        return false;
    }

private:
    QObject *m_child = nullptr;
};

QsciScintilla::EolMode eolModeOf(std::string_view lineBreak)
{
    if (lineBreak.starts_with("\r\n"))
        return QsciScintilla::EolWindows;
    return lineBreak.starts_with('\r') ? QsciScintilla::EolMac : QsciScintilla::EolUnix;
}

} // namespace

Editor::Editor(std::string_view text, TokenSource tokens, QWidget *parent)
    : QsciScintilla(parent), m_tokens(std::move(tokens)), m_font(font())
{
    // QScintilla's accessibility bridge counts from byte 0 at every edit and caret move. These two keep it out of
    // the way unless a screen reader runs. Ours must be the last factory installed.
    QAccessible::removeFactory(plainAccessible);
    QAccessible::installFactory(plainAccessible);
    setNotices(*this);
    static ScreenReaderWatch watch;

    setAccessibleName(tr("Story text"));
    setFrameShape(QFrame::NoFrame);
    setUtf8(true);
    setAnnotationDisplay(AnnotationHidden); // Or wrapping a long text takes seconds.
    setTabWidth(4);
    setIndentationsUseTabs(true);
    send(SCI_SETUNDOCOLLECTION, 0);
    send(SCI_SETSCROLLWIDTH, 1);
    send(SCI_SETSCROLLWIDTHTRACKING, 1);
    send(SCI_SETLEXER, SCLEX_NULL);
    send(SCI_SETLAYOUTCACHE, SC_CACHE_PAGE);
    // Writers work at the end of the text, which should not keep them at the bottom edge.
    send(SCI_SETENDATLASTLINE, 0);
    send(SCI_SETYCARETPOLICY, CARET_SLOP | CARET_EVEN, 3);
    send(SCI_SETWRAPINDENTMODE, SC_WRAPINDENT_SAME);
    reserveRoomForRightToLeft();
    send(SCI_APPENDTEXT, text.size(), reinterpret_cast<std::intptr_t>(text.data()));
    send(SCI_SETUNDOCOLLECTION, 1);
    setEolMode(eolModeOf(text.substr(lineEnd(text, 0))));
    releaseKeys();
    defineMarks();
    applyStyles();

    connect(this, &QsciScintillaBase::SCN_MODIFIED, this,
            [this](int position, int type, const char *, int length) { noteChange(position, type, length); });
    connect(this, &QsciScintillaBase::SCN_SAVEPOINTLEFT, this, [this] {
        if (const Range inserted = std::exchange(m_insertion, {}); !inserted.empty())
            report({{inserted.begin, inserted.begin}, textIn(inserted)});
    });
    connect(this, &QsciScintillaBase::SCN_UPDATEUI, this, [this](int updated) {
        if (updated & (SC_UPDATE_SELECTION | SC_UPDATE_CONTENT))
            noteCaret();
    });
    connect(this, &QsciScintillaBase::SCN_MARGINCLICK, this,
            [this](int position) { emit gutterClicked(rangeOfLine(lineOf(position))); });
    connect(this, &QsciScintillaBase::SCN_NEEDSHOWN, this, [this](int position, int size) {
        for (long line = lineOf(position); !m_isMirroring && line <= lineOf(position + size); ++line)
            unfoldAround(line);
    });
}

void Editor::mirror(const std::vector<TextEdit> &edits, const std::function<std::string_view()> &result)
{
    const QScopedValueRollback mirroring(m_isMirroring, true);
    const bool wasReadOnly = isReadOnly();
    send(SCI_SETREADONLY, 0);
    send(SCI_SETUNDOCOLLECTION, 0);
    // A rename may come as tens of thousands of edits, each with its notices and its request to paint.
    const long notices = send(SCI_GETMODEVENTMASK);
    send(SCI_SETMODEVENTMASK, notices & ~(SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE));
    viewport()->setUpdatesEnabled(false);
    m_needsColour = true;
    // Scintilla takes about as long over an edit as over a few hundred bytes. Only its folds are lost.
    constexpr std::size_t many = 20'000;
    const bool takesWhole = edits.size() > std::max<std::size_t>(many, length() / 256);
    if (takesWhole)
        replaceWhole(result(), edits);
    for (const TextEdit &edit : edits) {
        if (!takesWhole)
            replaceRange(edit.range, edit.text);
        m_marks.follow(Shift::of(edit));
        if (m_preedit)
            m_preedit = Shift::of(edit).map(*m_preedit);
    }
    // Another program may have converted the line ends.
    if (lines() > 1)
        setEolMode(eolModeOf(textIn({rangeOfLine(0).end, rangeOfLine(1).begin})));
    viewport()->setUpdatesEnabled(true);

    send(SCI_SETMODEVENTMASK, notices);
    send(SCI_SETUNDOCOLLECTION, 1);
    send(SCI_SETREADONLY, wasReadOnly);
    m_isInGesture = false;
}

void Editor::replaceWhole(std::string_view text, const std::vector<TextEdit> &edits)
{
    const Offset top = rangeOfLine(send(SCI_DOCLINEFROMVISIBLE, send(SCI_GETFIRSTVISIBLELINE))).begin;
    std::array kept{top, static_cast<Offset>(send(SCI_GETANCHOR)), caret()};
    for (Offset &offset : kept) {
        for (const TextEdit &edit : edits)
            offset = mapOffset(offset, edit);
    }
    replaceRange({0, static_cast<Offset>(length())}, text);
    send(SCI_SETSELECTION, kept[2], kept[1]);
    send(SCI_SETFIRSTVISIBLELINE, send(SCI_VISIBLEFROMDOCLINE, lineOf(kept[0])));
}

std::string Editor::textIn(Range range) const
{
    std::string bytes(range.size(), '\0');
    SendScintilla(SCI_GETTEXTRANGE, static_cast<long>(range.begin), static_cast<long>(range.end), bytes.data());
    return bytes;
}

void Editor::setWraps(bool wraps)
{
    m_wantedInView = viewport()->rect().intersects(caretRectAt(caret())) ? std::optional(caret()) : m_wantedInView;
    send(SCI_SETSCROLLWIDTH, 1);
    const WrapTimerFinder finder;
    // At spaces only: where lines break must not depend on their colours, which only those in view have.
    send(SCI_SETWRAPMODE, wraps ? SC_WRAP_WHITESPACE : SC_WRAP_NONE);
    if (QTimer *timer = finder.timer()) {
        // Wrapping a long text would take seconds after each resize, and slow every key down meanwhile. Painting
        // wraps the lines in view, which is all that is needed.
        const auto stopIfLong = [this, timer] {
            constexpr int longest = 64 << 10;
            if (length() > longest)
                timer->stop();
        };
        stopIfLong();
        connect(timer, &QTimer::timeout, this, stopIfLong);
    }
}

Offset Editor::caret() const
{
    return send(SCI_GETCURRENTPOS);
}

Range Editor::selection() const
{
    return {static_cast<Offset>(send(SCI_GETSELECTIONSTART)), static_cast<Offset>(send(SCI_GETSELECTIONEND))};
}

Position Editor::positionOf(Offset offset) const
{
    const long line = lineOf(offset);
    const long column = send(SCI_COUNTCHARACTERS, send(SCI_POSITIONFROMLINE, line), offset);
    return {static_cast<Index>(line + 1), static_cast<Index>(column + 1)};
}

void Editor::select(Range range)
{
    // A remembered place may now lie inside a character or a CRLF, where Scintilla would let a key split it.
    for (Offset *end : {&range.begin, &range.end})
        *end = *end == 0 ? 0 : send(SCI_POSITIONAFTER, send(SCI_POSITIONBEFORE, *end));
    scrollTo(range.begin);
    send(SCI_SETSEL, range.begin, range.end);
    m_wantedX.reset();
    noteCaret();
}

void Editor::scrollTo(Offset offset)
{
    const long line = lineOf(offset);
    unfoldAround(line);
    const long row = send(SCI_VISIBLEFROMDOCLINE, line);
    const long first = send(SCI_GETFIRSTVISIBLELINE);
    const long rows = send(SCI_LINESONSCREEN);
    if (row < first || row >= first + rows)
        send(SCI_SETFIRSTVISIBLELINE, std::max(0L, row - rows / 4));
    m_wantedInView = offset;
    viewport()->update();
}

/// Painting wraps the lines that have come into view, and may push out the very one that was scrolled to.
void Editor::keepInView()
{
    const std::optional<Offset> wanted = std::exchange(m_wantedInView, std::nullopt);
    if (!wanted)
        return;
    const QRect place = caretRectAt(std::min<Offset>(*wanted, length()));
    const long first = send(SCI_GETFIRSTVISIBLELINE);
    const long row = place.top() / place.height();
    send(SCI_LINESCROLL, 0, row - std::clamp(row, 0L, std::max(0L, send(SCI_LINESONSCREEN) - 1)));
    if (send(SCI_GETFIRSTVISIBLELINE) != first)
        m_wantedInView = wanted;
    // Scintilla scrolls sideways to where it believes a caret in right-to-left text to be.
    if (wrapMode() == WrapNone && (place.left() < textLeft() || place.right() >= viewport()->width()))
        send(SCI_SETXOFFSET,
             std::max(0L, send(SCI_GETXOFFSET) + place.left() - (textLeft() + viewport()->width()) / 2));
}

Range Editor::rangeInView() const
{
    constexpr long spare = 10;
    const long row = send(SCI_GETFIRSTVISIBLELINE);
    const long first = std::max(0L, send(SCI_DOCLINEFROMVISIBLE, row) - spare);
    const long last = std::min<long>(lines(), send(SCI_DOCLINEFROMVISIBLE, row + send(SCI_LINESONSCREEN)) + spare);
    return {static_cast<Offset>(send(SCI_POSITIONFROMLINE, first)),
            static_cast<Offset>(send(SCI_POSITIONFROMLINE, last))};
}

bool Editor::event(QEvent *event)
{
    if (event->type() == QEvent::KeyPress)
        m_isInGesture = false;
    const bool types = event->type() == QEvent::KeyPress && !static_cast<QKeyEvent *>(event)->text().isEmpty();
    if (m_preedit && (types || event->type() == QEvent::FocusOut)) {
        QGuiApplication::inputMethod()->commit();
        m_preedit.reset();
        setMarks(Mark::Composing, {});
    }
    return QsciScintilla::event(event);
}

bool Editor::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const QPoint point = static_cast<QHelpEvent *>(event)->pos();
        const Offset offset = offsetAt(point);
        const int reach = QFontMetrics(m_font).height();
        if (caretRectAt(offset).adjusted(-reach, 0, reach, 0).contains(point))
            emit hovered(offset);
        return true;
    }
    if (const auto *mouse = dynamic_cast<QMouseEvent *>(event); mouse && handleMouse(*mouse))
        return true;
    return QsciScintilla::viewportEvent(event);
}

void Editor::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QsciScintilla::wheelEvent(event);
    // A touchpad turns by fractions of a notch.
    m_wheelRest += event->angleDelta().y();
    if (const int steps = m_wheelRest / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
        emit zoomRequested(steps);
    }
}

long Editor::send(unsigned message, std::uintptr_t first, std::intptr_t second) const
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the one overload that is as wide as a pointer on every system.
    return SendScintilla(message, first, reinterpret_cast<const char *>(second));
}

long Editor::lineOf(Offset offset) const
{
    return send(SCI_LINEFROMPOSITION, offset);
}

Range Editor::rangeOfLine(long line) const
{
    return {static_cast<Offset>(send(SCI_POSITIONFROMLINE, line)),
            static_cast<Offset>(send(SCI_GETLINEENDPOSITION, line))};
}

void Editor::replaceRange(Range range, std::string_view text)
{
    send(SCI_SETTARGETRANGE, range.begin, range.end);
    send(SCI_REPLACETARGET, text.size(), reinterpret_cast<std::intptr_t>(text.empty() ? "" : text.data()));
}

void Editor::noteChange(int position, int type, int length)
{
    if (!(type & (SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE)))
        return;
    m_needsColour = true;
    const Range range{static_cast<Offset>(position), static_cast<Offset>(position + length)};
    if (type & SC_MOD_BEFOREDELETE)
        return report({range, {}});
    // QScintilla passes no text before an insertion, and the notice after one wakes the accessibility bridge.
    // Leaving a save point is the one other notice that comes as soon as the text is in. It needs undo collected.
    m_insertion = range;
    send(SCI_SETSAVEPOINT);
}

void Editor::report(const TextEdit &edit)
{
    m_marks.follow(Shift::of(edit));
    const bool continuesGesture = std::exchange(m_isInGesture, true);
    if (!continuesGesture)
        QMetaObject::invokeMethod(this, &Editor::endGesture, Qt::QueuedConnection);
    emit edited(edit, continuesGesture);
}

void Editor::endGesture()
{
    m_isInGesture = false;
    send(SCI_EMPTYUNDOBUFFER); // Scintilla's own undo is never offered.
}

void Editor::noteCaret()
{
    if (const Range now = selection(); std::exchange(m_lastSelection, now) != now) {
        unfoldAround(lineOf(caret()));
        // An input method may give a composition up without a word. What it leaves is then text like any other.
        if (m_preedit && !m_preedit->touches(caret())) {
            m_preedit.reset();
            setMarks(Mark::Composing, {});
        }
        emit caretMoved();
    }
}

} // namespace branchline
