// The editor's colours, gutter and marks.

#include "core/text/unicode.h"
#include "widgets/editor/bidi_row.h"
#include "widgets/editor/editor.h"

#include <QPaintEvent>
#include <QPainter>

namespace branchline {
namespace {

enum Style : char { Words, Muted, Link, Marker, Code, Effect, Literal, FirstSpeaker };
enum Margin { Breakpoints, Numbers, Bars, Folds };

/// Past the markers of the marks, which are numbered as Mark is.
constexpr int kLitLineMarker = kMarkCount;
constexpr int kMatchAlpha = 70;

int markerOf(Mark mark)
{
    return static_cast<int>(mark);
}

int indicatorOf(Mark mark)
{
    return QsciScintillaBase::INDIC_CONTAINER + static_cast<int>(mark);
}

char styleOf(TokenKind kind)
{
    switch (kind) {
    case TokenKind::Comment:
    case TokenKind::Tag:
        return Muted;
    case TokenKind::Header:
    case TokenKind::Target:
        return Link;
    case TokenKind::Marker:
        return Marker;
    case TokenKind::Keyword:
    case TokenKind::Variable:
    case TokenKind::Operator:
    case TokenKind::Number:
        return Code;
    case TokenKind::String:
    case TokenKind::Command:
        return Literal;
    case TokenKind::Effect:
        return Effect;
    case TokenKind::Prose:
    case TokenKind::Speaker:
    case TokenKind::MaybeSpeaker:
        break;
    }
    return Words;
}

/// "Mara" for "Mara (warmly):".
std::string bareName(std::string_view speaker)
{
    const std::string name = narrowed(speaker);
    return std::string(trimmed(std::string_view(name).substr(0, name.find_first_of("(:"))));
}

QColor colourOfMark(Mark mark, const Colours &colours)
{
    if (mark == Mark::Hint || mark == Mark::Composing)
        return mark == Mark::Hint ? colours.mutedText : colours.text;
    return mark == Mark::Error ? colours.danger : mark == Mark::Misspelt ? colours.accent : colours.caution;
}

QColor colourOfStyle(int style, const Colours &colours)
{
    const std::array fixed{colours.text,
                           colours.mutedText,
                           colours.accent,
                           colours.good,
                           colours.caution,
                           colours.danger,
                           blend(colours.caution, colours.text, 0.5)};
    return style < FirstSpeaker ? fixed[style] : colours.speakers[style - FirstSpeaker];
}

QColor caretLineColour(const Colours &colours)
{
    return blend(colours.canvas, colours.raised, 0.6);
}

QColor litLineColour(const Colours &colours)
{
    return blend(colours.canvas, colours.selection, 0.55);
}

char styleOf(const Token &token, const Editor &editor, const Colours &colours)
{
    return token.kind == TokenKind::Speaker
               ? static_cast<char>(FirstSpeaker + colours.speakerSlot(bareName(editor.textIn(token.range))))
               : styleOf(token.kind);
}

void underline(QPainter &painter, const QRectF &box, qreal y, Mark mark, const QColor &colour)
{
    const bool isWavy = mark == Mark::Error || mark == Mark::Misspelt;
    QPolygonF line;
    for (int step = 0; step * 2 <= box.width(); ++step)
        line << QPointF(box.left() + step * 2, y + (isWavy && step % 2 == 0 ? 2 : 0));
    painter.setPen(QPen(colour, 1,
                        mark == Mark::Hint || mark == Mark::Misspelt ? Qt::DotLine
                        : mark == Mark::Warning                      ? Qt::DashLine
                                                                     : Qt::SolidLine));
    painter.drawPolyline(line);
}

} // namespace

void Editor::setColours(const Colours &colours)
{
    m_colours = colours;
    m_needsColour = true;
    applyStyles();
}

void Editor::setTextFont(const QFont &font)
{
    m_wantedInView = viewport()->rect().intersects(caretRectAt(caret())) ? std::optional(caret()) : m_wantedInView;
    m_font = font;
    applyStyles();
}

void Editor::recolour()
{
    colour(rangeInView());
}

void Editor::setMarks(Mark mark, std::vector<Range> ranges)
{
    m_marks.set(mark, std::move(ranges));
    if (m_marks.takeChanged(mark))
        drawMarks(mark, rangeInView());
}

void Editor::paintEvent(QPaintEvent *event)
{
    const Range view = rangeInView();
    if (std::exchange(m_needsColour, false) || view != m_decorated) {
        fitLineNumbers();
        colour(view);
    }
    // Scintilla moves what it has drawn along with edits, so typing within a line leaves the marks alone.
    const Range linesInView{positionOf(view.begin).line, positionOf(view.end).line};
    const bool isOtherLines = std::exchange(m_markedLines, linesInView) != linesInView;
    if (isOtherLines || view.begin != m_decorated.begin) {
        for (std::size_t mark = 0; mark < kMarkCount; ++mark)
            drawMarks(static_cast<Mark>(mark), view);
    }
    const bool hasMoved = std::exchange(m_decorated, view).begin != view.begin || isOtherLines;
    // Or Scintilla would style all that lies between an edit and the view.
    send(SCI_STARTSTYLING, length());
    QsciScintilla::paintEvent(event);
    {
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        paintBidiRows(painter, event->rect());
        paintFolds(painter);
    }
    keepInView();
    if (hasMoved)
        emit viewMoved();
}

/// Over what Scintilla has drawn for them.
void Editor::paintBidiRows(QPainter &painter, const QRect &area)
{
    const Range lines{rowAt(area.top()).line.begin, rowAt(area.bottom()).line.end};
    if (send(SCI_GETALLLINESVISIBLE) && !hasRightToLeft(textIn(lines)))
        return;
    painter.save();
    painter.setClipRect(viewport()->rect().adjusted(textLeft() - 1, 0, 0, 0));
    for (std::optional<Row> row = rowAt(area.top()); row && plainPointOf(row->range.begin).y() <= area.bottom();
         row = rowBeside(*row, 1)) {
        if (const std::optional<BidiRow> layout = bidiLayoutOf(*row))
            paintBidiRow(painter, *row, *layout);
    }
    painter.restore();
}

void Editor::paintBidiRow(QPainter &painter, const Row &row, const BidiRow &layout)
{
    const long line = lineOf(row.line.begin);
    const QRect strip(0, plainPointOf(row.range.begin).y(), viewport()->width(), textHeight(0));
    const bool isLit = (send(SCI_MARKERGET, line) & (1 << kLitLineMarker)) != 0;
    const bool hasCaret = hasFocus() && row.line.touches(caret());
    painter.fillRect(strip, hasCaret ? caretLineColour(m_colours)
                            : isLit  ? litLineColour(m_colours)
                                     : m_colours.canvas);
    for (const QRectF &box : layout.boxesOf(selection(), strip))
        painter.fillRect(box, m_colours.selection);

    const qreal baseline = strip.top() + extraAscent() + QFontMetrics(m_font).ascent();
    for (auto mark = Mark::Hint; !marksLines(mark); mark = static_cast<Mark>(static_cast<int>(mark) + 1)) {
        for (Range run{row.range.begin, 0}; run.begin < row.range.end; run.begin = run.end) {
            run.end = send(SCI_INDICATOREND, indicatorOf(mark), run.begin);
            if (run.end <= run.begin)
                break;
            if (!send(SCI_INDICATORVALUEAT, indicatorOf(mark), run.begin))
                continue;
            QColor colour = colourOfMark(mark, m_colours);
            colour.setAlpha(mark == Mark::Match ? kMatchAlpha : 255);
            for (const QRectF &box : layout.boxesOf(run, strip))
                mark == Mark::Match ? painter.fillRect(box, colour)
                                    : underline(painter, box, baseline + 2.5, mark, colour);
        }
    }
    layout.paint(painter, baseline);
    if (hasCaret && rowOf(caret()).range == row.range)
        painter.fillRect(QRect(layout.xOf(caret()) - 1, strip.top(), 2, strip.height()), m_colours.accent);
}

QColor Editor::colourOf(const Token &token) const
{
    return colourOfStyle(styleOf(token, *this, m_colours), m_colours);
}

int Editor::textLeft() const
{
    return marginWidth(Breakpoints) + marginWidth(Numbers) + marginWidth(Bars) + marginWidth(Folds) +
           static_cast<int>(send(SCI_GETMARGINLEFT));
}

void Editor::defineMarks()
{
    // Each mark has a shape of its own, so that none is told by its colour alone.
    indicatorDefine(DotsIndicator, indicatorOf(Mark::Hint));
    indicatorDefine(DashesIndicator, indicatorOf(Mark::Warning));
    indicatorDefine(SquiggleIndicator, indicatorOf(Mark::Error));
    indicatorDefine(DiagonalIndicator, indicatorOf(Mark::Misspelt));
    indicatorDefine(PlainIndicator, indicatorOf(Mark::Composing));
    indicatorDefine(FullBoxIndicator, indicatorOf(Mark::Match));
    setIndicatorDrawUnder(true, indicatorOf(Mark::Match));

    markerDefine(SmallRectangle, markerOf(Mark::Covered));
    markerDefine(SmallRectangle, markerOf(Mark::Uncovered));
    markerDefine(FullRectangle, markerOf(Mark::Played));
    markerDefine(Circle, markerOf(Mark::Breakpoint));
    markerDefine(RightTriangle, markerOf(Mark::Playing));
    markerDefine(Background, kLitLineMarker);

    const auto bit = [](Mark mark) { return 1 << markerOf(mark); };
    setMarginType(Breakpoints, SymbolMarginColor);
    setMarginMarkerMask(Breakpoints,
                        bit(Mark::Covered) | bit(Mark::Uncovered) | bit(Mark::Breakpoint) | bit(Mark::Playing));
    setMarginWidth(Breakpoints, 16);
    setMarginSensitivity(Breakpoints, true);
    setMarginType(Numbers, NumberMargin);
    setMarginMarkerMask(Numbers, 0);
    setMarginType(Bars, SymbolMarginColor);
    setMarginMarkerMask(Bars, bit(Mark::Played));
    setMarginWidth(Bars, 3);
    setMarginType(Folds, SymbolMarginColor);
    setMarginMarkerMask(Folds, 0);
    setMarginWidth(Folds, 12);
    send(SCI_SETMARGINLEFT, 0, 2);
    send(SCI_SETMARGINRIGHT, 0, 6);
    setExtraAscent(3);
    setExtraDescent(3);
    setCaretWidth(2);
    setCaretLineVisible(true);
}

void Editor::applyStyles()
{
    const Colours &colours = m_colours;
    const auto setText = [this](int style, const QColor &colour) { SendScintilla(SCI_STYLESETFORE, style, colour); };
    send(SCI_STYLESETFONT, STYLE_DEFAULT, reinterpret_cast<std::intptr_t>(m_font.family().toUtf8().constData()));
    const int size = qRound(m_font.pointSizeF() * int{SC_FONT_SIZE_MULTIPLIER});
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT, size);
    send(SCI_STYLESETWEIGHT, STYLE_DEFAULT, m_font.weight());
    send(SCI_STYLESETITALIC, STYLE_DEFAULT, m_font.italic());
    setText(STYLE_DEFAULT, colours.text);
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, colours.canvas);
    send(SCI_STYLECLEARALL);

    // With its padding, the stand-in for a right-to-left letter is then about as wide as one.
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_CONTROLCHAR, size * 2 / 3);
    for (int style = Words; style < FirstSpeaker + std::ssize(colours.speakers); ++style)
        setText(style, colourOfStyle(style, colours));

    setMarginsForegroundColor(colours.mutedText);
    setMarginsBackgroundColor(colours.canvas);
    for (const Margin margin : {Breakpoints, Bars, Folds})
        setMarginBackgroundColor(margin, colours.canvas);
    setCaretForegroundColor(colours.accent);
    setCaretLineBackgroundColor(caretLineColour(colours));
    setSelectionBackgroundColor(colours.selection);
    resetSelectionForegroundColor();

    for (const Mark mark : {Mark::Hint, Mark::Warning, Mark::Error, Mark::Misspelt, Mark::Match, Mark::Composing})
        setIndicatorForegroundColor(colourOfMark(mark, colours), indicatorOf(mark));
    send(SCI_INDICSETALPHA, indicatorOf(Mark::Match), kMatchAlpha);
    const auto setMarker = [this](int marker, const QColor &colour) {
        setMarkerForegroundColor(colour, marker);
        setMarkerBackgroundColor(colour, marker);
    };
    setMarker(markerOf(Mark::Covered), blend(colours.canvas, colours.good, 0.75));
    setMarker(markerOf(Mark::Uncovered), colours.caution);
    setMarkerBackgroundColor(colours.canvas, markerOf(Mark::Uncovered));
    setMarker(markerOf(Mark::Played), colours.good);
    setMarker(markerOf(Mark::Breakpoint), colours.danger);
    setMarker(markerOf(Mark::Playing), colours.accent);
    setMarker(kLitLineMarker, litLineColour(colours));

    m_lineDigits = 0;
    fitLineNumbers();
}

void Editor::fitLineNumbers()
{
    const int digits = std::max(2, static_cast<int>(QString::number(lines()).size()));
    if (std::exchange(m_lineDigits, digits) != digits)
        setMarginWidth(Numbers, QString(digits + 1, u'9'));
}

void Editor::colour(Range range)
{
    std::string styles(range.size(), Words);
    for (const Token &token : m_tokens(range)) {
        const Offset begin = std::max(token.range.begin, range.begin);
        const Offset end = std::min(token.range.end, range.end);
        if (begin >= end)
            continue;
        std::fill_n(styles.begin() + (begin - range.begin), end - begin, styleOf(token, *this, m_colours));
    }
    send(SCI_STARTSTYLING, range.begin);
    send(SCI_SETSTYLINGEX, styles.size(), reinterpret_cast<std::intptr_t>(styles.data()));
    findFolds(range);
}

void Editor::drawMarks(Mark mark, Range range)
{
    const std::vector<Range> &ranges = m_marks.ranges(mark);
    const auto size = static_cast<Offset>(length());
    if (marksLines(mark)) {
        markerDeleteAll(markerOf(mark));
        if (mark == Mark::Playing)
            markerDeleteAll(kLitLineMarker);
    } else {
        send(SCI_SETINDICATORCURRENT, indicatorOf(mark));
        send(SCI_INDICATORCLEARRANGE, 0, size);
    }
    for (const Range marked : ranges) {
        if (marked.end < range.begin || marked.begin > range.end)
            continue;
        Range shown{std::max(marked.begin, range.begin), std::min(marked.end, range.end)};
        if (marksLines(mark)) {
            const int markers = 1 << markerOf(mark) | (mark == Mark::Playing ? 1 << kLitLineMarker : 0);
            const long last = send(SCI_LINEFROMPOSITION, shown.empty() ? shown.end : shown.end - 1);
            for (long line = send(SCI_LINEFROMPOSITION, shown.begin); line <= last; ++line)
                send(SCI_MARKERADDSET, line, markers);
            continue;
        }
        if (marked.empty()) { // Something is missing here, so a neighbouring character carries the mark.
            if (send(SCI_GETLINEENDPOSITION, send(SCI_LINEFROMPOSITION, shown.begin)) > static_cast<long>(shown.begin))
                shown.end = send(SCI_POSITIONAFTER, shown.begin);
            else
                shown.begin = send(SCI_POSITIONBEFORE, shown.begin);
        }
        send(SCI_INDICATORFILLRANGE, shown.begin, shown.size());
    }
}

} // namespace branchline
