#include "widgets/panels/manual_view.h"

#include <QBoxLayout>
#include <QDir>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace branchline {
namespace {

constexpr int kWidestPicture = 740;

QString titleOf(const QString &page)
{
    QFile file(page);
    if (!file.open(QIODevice::ReadOnly))
        return page;
    return QString::fromUtf8(file.readLine()).remove(u'#').remove(u'`').trimmed();
}

/// Qt sets Markdown tight, with a double rule round every cell.
void loosen(QTextDocument &page, const QColor &rule)
{
    for (QTextFrame *frame : page.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(rule);
            format.setCellPadding(6);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(20);
            QTextCursor(block).setBlockFormat(format);
        }
        // A picture stands in a paragraph of its own, and is made no wider than the page.
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat image = cursor.charFormat().toImageFormat(); image.isValid()) {
            const QImage shown = QImage(":/docs/" + image.name());
            page.addResource(QTextDocument::ImageResource, QUrl(image.name()),
                             shown.scaledToWidth(std::min(shown.width(), kWidestPicture), Qt::SmoothTransformation));
            image.setWidth(std::min(shown.width(), kWidestPicture));
            cursor.setCharFormat(image);
        }
    }
}

} // namespace

ManualView::ManualView(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Branchline Manual"));
    resize(1040, 660);
    auto *pages = new QListWidget;
    pages->setAccessibleName(tr("Pages"));
    pages->setProperty("role", "panel");
    pages->setSpacing(3);
    pages->setWordWrap(true);
    pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *text = new QTextBrowser;
    text->setAccessibleName(tr("Page"));
    text->setFrameShape(QFrame::NoFrame);
    text->setOpenExternalLinks(true);
    text->document()->setDocumentMargin(20);
    auto *row = new QHBoxLayout(this);
    row->addWidget(pages, 1);
    row->addWidget(text, 4);

    for (const QFileInfo &page : QDir(":/docs").entryInfoList({"*.md"}))
        (new QListWidgetItem(titleOf(page.filePath()), pages))->setData(Qt::UserRole, page.fileName());
    pages->sortItems();
    const auto showInList = [pages](const QUrl &url) {
        const QModelIndexList found =
            pages->model()->match(pages->model()->index(0, 0), Qt::UserRole, url.fileName(), 1, Qt::MatchExactly);
        pages->setCurrentIndex(found.value(0));
    };
    connect(text, &QTextBrowser::sourceChanged, pages, showInList);
    connect(text, &QTextBrowser::sourceChanged, text,
            [text] { loosen(*text->document(), text->palette().mid().color()); });
    connect(pages, &QListWidget::currentItemChanged, text, [text](const QListWidgetItem *page) {
        if (page && page->data(Qt::UserRole) != text->source().fileName())
            text->setSource(QUrl("qrc:/docs/" + page->data(Qt::UserRole).toString()));
    });
    text->setSource(QUrl("qrc:/docs/first-story.md"));
}

} // namespace branchline
