#include "widgets/translations/locale_list.h"

#include "core/text/unicode.h"
#include "widgets/theme/row_background.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace branchline {
namespace {

/// A StatusCounts, as a list in the order of Status.
constexpr int kCountsRole = Qt::UserRole;

class ProgressDelegate : public QStyledItemDelegate
{
public:
    ProgressDelegate(const Colours &colours, QObject *parent) : QStyledItemDelegate(parent), m_colours(colours) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 16};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        StatusCounts progress;
        std::ranges::copy(index.data(kCountsRole).value<QList<int>>(), progress.counts.begin());
        const int total = std::max(progress.total(), 1);
        painter->save();
        paintRowBackground(*painter, option, m_colours);
        const QRect box = option.rect.adjusted(14, 3, -10, -6);
        painter->setPen(m_colours.text);
        painter->drawText(box, Qt::AlignLeading, index.data().toString());
        painter->setPen(m_colours.mutedText);
        painter->drawText(box, Qt::AlignTrailing,
                          LocaleList::tr("%L1%").arg(progress[Status::Translated] * 100LL / total));

        QRectF bar(box.left(), box.bottom() - 2, box.width(), 3);
        painter->fillRect(bar, m_colours.border);
        for (const auto &[status, colour] :
             {std::pair(Status::Translated, m_colours.good), std::pair(Status::Stale, m_colours.caution),
              std::pair(Status::Broken, m_colours.danger)}) {
            bar.setWidth(static_cast<qreal>(box.width()) * progress[status] / total);
            painter->fillRect(bar, colour);
            bar.moveLeft(bar.right());
        }
        painter->restore();
    }

private:
    const Colours &m_colours;
};

} // namespace

LocaleList::LocaleList(QWidget *parent) : QuietView(parent)
{
    setItemDelegate(new ProgressDelegate(m_colours, this));
    setProperty("role", "panel");
    setAccessibleName(tr("Locales"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void LocaleList::showLocales(std::span<const TranslationState::Locale> locales, std::string_view wanted)
{
    const QSignalBlocker notChosen(this);
    clear();
    for (const TranslationState::Locale &locale : locales) {
        auto *item = new QListWidgetItem(toQString(locale.name), this);
        const QString summary = locale.catalogue ? locale.progress.describe() : locale.error;
        item->setData(kCountsRole,
                      QVariant::fromValue(QList<int>(locale.progress.counts.begin(), locale.progress.counts.end())));
        item->setData(Qt::AccessibleDescriptionRole, summary);
        item->setToolTip(QStringLiteral("<p>%1</p>").arg(summary.toHtmlEscaped()));
        if (count() == 1 || locale.name == wanted)
            setCurrentItem(item);
    }
}

void LocaleList::setColours(const Colours &colours)
{
    m_colours = colours;
    viewport()->update();
}

} // namespace branchline
