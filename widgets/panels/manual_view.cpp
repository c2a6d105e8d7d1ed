#include "widgets/panels/manual_view.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace branchline {
namespace {

constexpr int kWidestPicture = 740;

QString sourceOf(const QString &page)
{
    QFile file(":/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Makes pictures no wider than the page, and gives examples their captions.
/// Qt runs fenced blocks together, and drops what their first line says of them.
class PageBrowser : public QTextBrowser
{
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        if (type == QTextDocument::ImageResource) {
            const QImage picture(":/docs/images/" + name.fileName());
            return picture.scaledToWidth(std::min(picture.width(), kWidestPicture), Qt::SmoothTransformation);
        }
        static const std::vector<std::pair<QRegularExpression, QString>> captions{
            {QRegularExpression("\\n```play +(.*\\S)"), "\nPlayed with `\\1`:\n\n```"},
            {QRegularExpression("\\n```play"), "\nPlayed:\n\n```"},
            {QRegularExpression("\\n```result"), "\nImported:\n\n```"},
            {QRegularExpression("\\n```\\w+ +(.*\\S)"), "\nIn `\\1`:\n\n```"},
        };
        QString source = sourceOf(name.fileName());
        for (const auto &[fence, caption] : captions)
            source.replace(fence, caption);
        return source;
    }
};

QString pageOf(const QListWidgetItem &item)
{
    return item.data(Qt::UserRole).toString();
}

void listContents(QListWidget &pages)
{
    static const QRegularExpression entry("^(?:## (.+?)\\s*$|- \\[(.+?)\\]\\((.+?)\\))",
                                          QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : entry.globalMatch(sourceOf("README.md"))) {
        auto *item = new QListWidgetItem(match.captured(1) + match.captured(2), &pages);
        item->setData(Qt::UserRole, match.captured(3));
        if (match.hasCaptured(1)) {
            QFont heading = pages.font();
            heading.setBold(true);
            item->setFont(heading);
            item->setFlags(Qt::ItemIsEnabled);
        }
    }
}

/// Leaves the pages that have these words, under their headings.
void filter(QListWidget &pages, const QString &words)
{
    QListWidgetItem *heading = nullptr;
    for (int row = 0; row < pages.count(); ++row) {
        QListWidgetItem *item = pages.item(row);
        const bool isHeading = pageOf(*item).isEmpty();
        item->setHidden(isHeading || !sourceOf(pageOf(*item)).simplified().contains(words, Qt::CaseInsensitive));
        if (isHeading)
            heading = item;
        else if (heading && !item->isHidden())
            heading->setHidden(false);
    }
}

/// Selects the words where they next stand: further down, or on the next of the listed pages.
void findNext(QListWidget &pages, QTextBrowser &text, const QString &words)
{
    const int first = pages.currentRow();
    for (int step = 1; step <= pages.count() && !words.isEmpty() && !text.find(words); ++step) {
        QListWidgetItem *item = pages.item((first + step) % pages.count());
        if (!item->isHidden() && !pageOf(*item).isEmpty()) {
            pages.setCurrentItem(item);
            text.moveCursor(QTextCursor::Start);
        }
    }
}

/// Qt keeps the backslash of a bar that is code in a table.
void unescapeBars(QTextDocument &page)
{
    for (QTextCursor bar = page.find("\\|"); !bar.isNull(); bar = page.find("\\|", bar)) {
        if (bar.currentTable())
            bar.insertText("|");
    }
}

/// Qt gives headings no anchors. A link names one as on GitHub.
void scrollToHeading(QTextBrowser &text, const QString &anchor)
{
    static const QRegularExpression punctuation("[^\\w -]");
    for (QTextBlock block = text.document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(u' ', u'-') == anchor) {
            text.setTextCursor(QTextCursor(block));
            text.verticalScrollBar()->setValue(
                qRound(text.document()->documentLayout()->blockBoundingRect(block).top()));
            return;
        }
    }
}

/// Qt sets Markdown tight, with a double rule round every cell.
void loosen(QTextDocument &page, const QColor &rule)
{
    for (QTextFrame *frame : page.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(0);
            format.setCellPadding(6);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
                QTextTableCellFormat ruled = cell.format().toTableCellFormat();
                ruled.setBottomBorder(1);
                ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                ruled.setBottomBorderBrush(rule);
                cell.setFormat(ruled);
            }
        }
    }
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(20);
            QTextCursor(block).setBlockFormat(format);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(QColor(128, 128, 128, 28)); // A tint for either theme.
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace

// A window of its own, so that it can go behind the story that it is being followed in.
ManualView::ManualView(QWidget *parent) : QDialog(parent, Qt::Window)
{
    setWindowTitle(tr("Branchline Manual"));
    resize(1040, 660);
    auto *search = new QLineEdit;
    search->setPlaceholderText(tr("Search the manual"));
    search->setAccessibleName(search->placeholderText());
    auto *pages = new QListWidget;
    pages->setAccessibleName(tr("Pages"));
    pages->setProperty("role", "panel");
    pages->setSpacing(3);
    pages->setWordWrap(true);
    pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *text = new PageBrowser;
    text->setAccessibleName(tr("Page"));
    text->setFrameShape(QFrame::NoFrame);
    text->setOpenExternalLinks(true);
    text->document()->setDocumentMargin(20);
    auto *row = new QHBoxLayout(this);
    auto *side = new QVBoxLayout;
    side->addWidget(search);
    side->addWidget(pages);
    row->addLayout(side, 1);
    row->addWidget(text, 4);

    listContents(*pages);
    new QShortcut(QKeySequence::Find, search, [search] {
        search->selectAll();
        search->setFocus();
    });
    connect(search, &QLineEdit::textChanged, pages, [pages, text](const QString &words) {
        filter(*pages, words.simplified());
        text->moveCursor(QTextCursor::Start);
        findNext(*pages, *text, words.simplified());
    });
    connect(pages, &QListWidget::itemClicked, text, [=] { text->find(search->text().simplified()); });
    connect(search, &QLineEdit::returnPressed, pages, [=] { findNext(*pages, *text, search->text().simplified()); });
    const auto showInList = [pages](const QUrl &url) {
        const QModelIndexList found =
            pages->model()->match(pages->model()->index(0, 0), Qt::UserRole, url.fileName(), 1, Qt::MatchExactly);
        pages->setCurrentIndex(found.value(0));
    };
    connect(text, &QTextBrowser::sourceChanged, pages, showInList);
    connect(text, &QTextBrowser::sourceChanged, text, [text](const QUrl &url) {
        unescapeBars(*text->document());
        loosen(*text->document(), text->palette().mid().color());
        scrollToHeading(*text, url.fragment());
    });
    connect(pages, &QListWidget::currentItemChanged, text, [text](const QListWidgetItem *page) {
        if (page && !pageOf(*page).isEmpty() && pageOf(*page) != text->source().fileName())
            text->setSource(QUrl("qrc:/docs/" + pageOf(*page)));
    });
    text->setSource(QUrl("qrc:/docs/first-story.md"));
}

} // namespace branchline
