#include "widgets/translations/script_pdf.h"

#include "core/text/unicode.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

namespace branchline {
namespace {

using Row = RecordingScript::Row;

/// Lengths are in points, and the page has this many dots to one, so that letters are not placed on whole points.
constexpr qreal kDots = 10;
constexpr qreal kSideWidth = 84;
constexpr qreal kFooterHeight = 24;

struct Look {
    qreal size;
    QColor colour = Qt::black;
    QFont::Weight weight = QFont::Normal;
    bool isItalic = false;
    bool isStruck = false;
};

const QColor kGrey(0x59, 0x59, 0x59);
const QColor kMark(0xA8, 0x32, 0x00);

using Paragraph = std::pair<std::unique_ptr<QTextLayout>, QColor>;

class ScriptPrinter
{
    Q_DECLARE_TR_FUNCTIONS(ScriptPrinter)
public:
    ScriptPrinter(QPdfWriter &pdf, QString title)
        : m_pdf(pdf),
          m_painter(&pdf),
          m_title(std::move(title)),
          m_width(pdf.width()),
          m_bottom(pdf.height() - kFooterHeight * kDots)
    {}

    void print(const RecordingScript &script, const QString &subtitle, const std::function<bool()> &carryOn)
    {
        const auto count = [&](Row::Change change) {
            return static_cast<int>(std::ranges::count(script.rows, change, &Row::change));
        };
        const int lines = static_cast<int>(script.rows.size()) - count(Row::Change::Cut);
        m_marksNew = count(Row::Change::New) < lines;
        const QString changes = !m_marksNew ? tr("All are new.")
                                            : tr("Since the last script: %1 new, %2 changed, %3 cut.")
                                                  .arg(count(Row::Change::New))
                                                  .arg(count(Row::Change::Reworded))
                                                  .arg(count(Row::Change::Cut));
        drawFooter();
        draw(paragraph(m_title, {22, Qt::black, QFont::Bold}, m_width), 0);
        draw(paragraph(subtitle + QChar::LineSeparator + tr("%n line(s).", nullptr, lines) + u' ' + changes,
                       {10, kGrey}, m_width),
             0);

        QString scene;
        for (const Row &row : script.rows) {
            if (!carryOn())
                return;
            const QString here = row.change == Row::Change::Cut
                                     ? tr("Cut: do not record")
                                     : QStringLiteral("%1 › %2").arg(toQString(row.file), toQString(row.node));
            printRow(row, here == std::exchange(scene, here) ? QString() : here);
        }
    }

private:
    Paragraph paragraph(QString text, const Look &look, qreal width)
    {
        QFont font;
        font.setPointSizeF(look.size);
        font.setWeight(look.weight);
        font.setItalic(look.isItalic);
        font.setStrikeOut(look.isStruck);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
        auto layout =
            std::make_unique<QTextLayout>(text.replace(u'\n', QChar::LineSeparator), QFont(font, &m_pdf), &m_pdf);
        layout->setTextOption(option);
        layout->setCacheEnabled(true);
        layout->beginLayout();
        for (QTextLine line; !text.isEmpty() && (line = layout->createLine()).isValid();)
            line.setLineWidth(width);
        layout->endLayout();
        return {std::move(layout), look.colour};
    }

    static qreal advanceOf(const QTextLine &line) { return line.height() * 1.15; }

    static qreal heightOf(const Paragraph &text)
    {
        qreal height = 0;
        for (int line = 0; line < text.first->lineCount(); ++line)
            height += advanceOf(text.first->lineAt(line));
        return height;
    }

    /// Line by line, so that a speech that is longer than a page goes on over the next.
    void draw(const Paragraph &text, qreal left)
    {
        for (int index = 0; index < text.first->lineCount(); ++index) {
            const QTextLine line = text.first->lineAt(index);
            makeRoom(line.height());
            m_painter.setPen(text.second);
            line.draw(&m_painter, {left, m_top});
            m_top += advanceOf(line);
        }
    }

    void printRow(const Row &row, const QString &heading)
    {
        const qreal left = kSideWidth * kDots;
        const bool isMarked = row.change != Row::Change::None && (row.change != Row::Change::New || m_marksNew);
        const Paragraph title = paragraph(heading, {10, Qt::black, QFont::Bold}, m_width);
        const Paragraph id = paragraph(toQString(row.id), {8.5, kGrey}, left - 6 * kDots);
        const std::array parts{
            paragraph(toQString(row.cue), {9.5, kGrey, QFont::Normal, true}, m_width - left),
            paragraph(toQString(row.line), {13, Qt::black, QFont::Medium, false, row.change == Row::Change::Cut},
                      m_width - left),
            paragraph(toQString(row.note), {9.5}, m_width - left),
            paragraph(isMarked ? row.describeChange() : QString(), {9.5, kMark, QFont::Bold}, m_width - left)};
        qreal height = 0;
        for (const Paragraph &part : parts)
            height += heightOf(part);

        m_top += (heading.isEmpty() ? 12 : 20) * kDots;
        // No page is turned in the middle of a line.
        if (const qreal whole = heightOf(title) + 8 * kDots + std::max(height, heightOf(id)); whole < m_bottom)
            makeRoom(whole);
        if (!heading.isEmpty()) {
            draw(title, 0);
            m_painter.setPen(QPen(kGrey, 0.5 * kDots));
            m_painter.drawLine(QPointF(0, m_top), QPointF(m_width, m_top));
            m_top += 8 * kDots;
        }
        if (isMarked)
            m_painter.fillRect(QRectF(left - 8 * kDots, m_top, 2 * kDots, std::min(height, m_bottom - m_top)), kMark);
        draw(parts[0], left);
        makeRoom(heightOf(id));
        const qreal lineTop = std::exchange(m_top, m_top + 3 * kDots);
        draw(id, 0);
        m_top = std::min(m_top, lineTop);
        for (const Paragraph &part : std::span(parts).subspan(1))
            draw(part, left);
    }

    void makeRoom(qreal height)
    {
        if (m_top + height <= m_bottom)
            return;
        m_pdf.newPage();
        m_top = 0;
        drawFooter();
    }

    void drawFooter()
    {
        const Paragraph footer =
            paragraph(tr("%1 · page %2").arg(m_title, QString::number(++m_page)), {8.5, kGrey}, m_width);
        m_painter.setPen(kGrey);
        footer.first->lineAt(0).draw(&m_painter, {0, m_bottom + kFooterHeight * kDots / 2});
    }

    QPdfWriter &m_pdf;
    QPainter m_painter;
    QString m_title;
    qreal m_width;
    qreal m_bottom;
    qreal m_top = 0;
    int m_page = 0;
    /// In a first script every line is new, and marking them all would say nothing.
    bool m_marksNew = false;
};

} // namespace

std::string pdfOf(const RecordingScript &script, const QString &subtitle, const std::function<bool()> &carryOn)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(script.title());
    pdf.setCreator(QCoreApplication::applicationName());
    pdf.setResolution(static_cast<int>(72 * kDots));
    const bool isAmerican = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    pdf.setPageLayout(
        {QPageSize(isAmerican ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait, {56, 50, 56, 36}});
    ScriptPrinter(pdf, script.title()).print(script, subtitle, carryOn);
    return bytes.data().toStdString();
}

} // namespace branchline
