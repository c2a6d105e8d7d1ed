#pragma once

#include "core/languages/token.h"
#include "core/text/lines.h"
#include "core/text/text_edit.h"
#include "widgets/editor/marks.h"
#include "widgets/theme/palette.h"

#include <Qsci/qscicommand.h>
#include <Qsci/qsciscintilla.h>

#include <functional>
#include <optional>

namespace branchline {

class BidiRow;

/// Shows and edits a text that somebody else owns: it reports each edit, and has no undo of its own.
/// Only the lines in view are coloured, marked and wrapped, so no cost here grows with the file.
class Editor : public QsciScintilla
{
    Q_OBJECT
public:
    /// Gives the tokens that cover a range of the current text.
    using TokenSource = std::function<std::vector<Token>(Range)>;
    /// Gives what can be folded and begins in a range, in order.
    using FoldSource = std::function<std::vector<Range>(Range)>;
    /// Gives the indentation for the line below one that begins with that text.
    using IndentSource = std::function<std::string(std::string_view)>;

    Editor(std::string_view text, TokenSource tokens, QWidget *parent = nullptr);

    /// Follows the owner's text, without edited(). Each edit refers to the text that the one before it left.
    /// `result` gives the text after them all, and is asked only where taking that whole is quicker.
    void mirror(const std::vector<TextEdit> &edits, const std::function<std::string_view()> &result);
    [[nodiscard]] std::string textIn(Range range) const;

    void setColours(const Colours &colours);
    void setTextFont(const QFont &font);
    [[nodiscard]] const QFont &textFont() const { return m_font; }
    void setWraps(bool wraps);
    void setIndentSource(IndentSource source) { m_indents = std::move(source); }
    /// Asks for the tokens and folds again, as when a character has been declared.
    void recolour();

    [[nodiscard]] Offset caret() const;
    [[nodiscard]] Range selection() const;
    [[nodiscard]] Position positionOf(Offset offset) const;
    /// Selects `range`, and scrolls to it.
    void select(Range range);
    /// Leaves the caret alone.
    void scrollTo(Offset offset);
    /// Whole lines, with some to spare on both sides.
    [[nodiscard]] Range rangeInView() const;
    /// Whether an input method's unfinished text stands at the caret.
    [[nodiscard]] bool isComposing() const { return m_preedit.has_value(); }

    /// Where a caret at `offset` is drawn in the viewport.
    [[nodiscard]] QRect caretRectAt(Offset offset) const;
    /// The caret position nearest to a point of the viewport.
    [[nodiscard]] Offset offsetAt(QPoint point) const;

    /// Replaces all marks of a kind. They then move with the text.
    void setMarks(Mark mark, std::vector<Range> ranges);
    [[nodiscard]] const std::vector<Range> &marks(Mark mark) { return m_marks.ranges(mark); }

    void setFoldSource(FoldSource source) { m_foldSource = std::move(source); }
    /// The innermost block that holds the caret and is not folded yet.
    void foldAtCaret();
    void unfoldAtCaret();
    void foldAllNodes();
    void unfoldAll();
    [[nodiscard]] bool isFoldedAway(Offset offset) const;

signals:
    /// The writer is changing the text, and Scintilla is in the middle of it. One key press or command may make several
    /// edits.
    void edited(const branchline::TextEdit &edit, bool continuesGesture);
    void caretMoved();
    /// Other lines have come into view.
    void viewMoved();
    /// A click beside a line, given without its line break.
    void gutterClicked(branchline::Range line);
    /// The pointer rests on the text.
    void hovered(branchline::Offset offset);
    /// A click with Ctrl, which has put the caret there.
    void linkClicked();
    /// By the wheel with Ctrl: 1 for larger, -1 for smaller.
    void zoomRequested(int steps);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;
    void wheelEvent(QWheelEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// A line, or the part of a wrapped one that is drawn side by side.
    struct Row {
        Range range;
        /// The whole line, without its line break.
        Range line;

        [[nodiscard]] bool isLast() const { return range.end == line.end; }
    };

    // editor.cpp
    /// SendScintilla() has too many overloads to take an Offset.
    long send(unsigned message, std::uintptr_t first = 0, std::intptr_t second = 0) const;
    [[nodiscard]] long lineOf(Offset offset) const;
    [[nodiscard]] Range rangeOfLine(long line) const;
    void replaceRange(Range range, std::string_view text);
    void replaceWhole(std::string_view text, const std::vector<TextEdit> &edits);
    void noteChange(int position, int type, int length);
    void report(const TextEdit &edit);
    void endGesture();
    void noteCaret();
    void keepInView();

    // editor_look.cpp
    void defineMarks();
    void applyStyles();
    void fitLineNumbers();
    void colour(Range range);
    void drawMarks(Mark mark, Range range);
    void paintBidiRows(QPainter &painter, const QRect &area);
    void paintBidiRow(QPainter &painter, const Row &row, const BidiRow &layout);
    [[nodiscard]] QColor colourOf(const Token &token) const;
    [[nodiscard]] int textLeft() const;

    // editor_rows.cpp
    void reserveRoomForRightToLeft();
    [[nodiscard]] QPoint plainPointOf(Offset offset) const;
    [[nodiscard]] Row rowOf(Offset offset) const;
    [[nodiscard]] Row rowAt(int y) const;
    [[nodiscard]] std::optional<Row> rowBeside(const Row &row, int direction) const;
    [[nodiscard]] std::optional<BidiRow> bidiLayoutOf(const Row &row) const;
    [[nodiscard]] std::vector<Offset> stopsIn(const Row &row) const;
    [[nodiscard]] Offset offsetIn(const Row &row, int x) const;
    bool handleMouse(const QMouseEvent &event);

    // editor_keys.cpp
    void releaseKeys();
    bool moveCaret(QsciCommand::Command command);
    [[nodiscard]] Offset clusterBeside(Offset offset, int direction) const;
    [[nodiscard]] Offset stepSideways(int direction) const;
    [[nodiscard]] Offset stepWord(int direction) const;
    [[nodiscard]] Offset stepRows(long count, int x) const;
    [[nodiscard]] Offset edgeOfRow(int direction) const;
    [[nodiscard]] Offset pastFold(Offset offset, int direction) const;
    void breakLine();
    void erase(int direction);

    // editor_folds.cpp
    void findFolds(Range range);
    [[nodiscard]] bool isFolded(long line) const;
    void foldAway(Range block);
    void unfoldAround(long line);
    bool toggleFoldAt(QPoint point);
    [[nodiscard]] QRect ellipsisRect(long line) const;
    void paintFolds(QPainter &painter);

    TokenSource m_tokens;
    FoldSource m_foldSource;
    IndentSource m_indents;
    Colours m_colours = darkColours();
    QFont m_font;
    Marks m_marks;
    /// What was last coloured and marked.
    Range m_decorated;
    Range m_markedLines;
    /// The lines of m_decorated on which a block begins.
    std::vector<long> m_foldLines;
    Range m_lastSelection;
    Range m_insertion;
    std::optional<Range> m_preedit;
    /// What must still be in view once the lines above it have been wrapped.
    std::optional<Offset> m_wantedInView;
    /// Where Up and Down aim for, until the caret moves some other way.
    std::optional<int> m_wantedX;
    /// Where Return left the caret, if it went a level deeper and was the last key.
    std::optional<Offset> m_deepenedAt;
    bool m_needsColour = true;
    bool m_isMirroring = false;
    bool m_isInGesture = false;
    int m_lineDigits = 0;
    int m_wheelRest = 0;
};

} // namespace branchline
