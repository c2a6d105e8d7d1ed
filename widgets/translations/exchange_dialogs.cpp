#include "widgets/translations/exchange_dialogs.h"

#include "core/text/unicode.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace branchline {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(ExchangeDialogs)
};

QDialogButtonBox *buttonsFor(QDialog &dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto *box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

} // namespace

std::optional<ScriptChoice> askForScripts(QWidget &parent, const std::vector<std::string> &actors,
                                          const std::vector<std::string> &locales)
{
    QDialog dialog(&parent);
    dialog.setWindowTitle(Dialogs::tr("Recording Scripts"));
    auto *language = new QComboBox;
    language->addItem(Dialogs::tr("Source"), QString());
    for (const std::string &locale : locales)
        language->addItem(toQString(locale), toQString(locale));
    auto *cast = new QListWidget;
    cast->setAccessibleName(Dialogs::tr("Actors"));
    for (const std::string &actor : actors)
        (new QListWidgetItem(RecordingScript{actor}.title(), cast))->setCheckState(Qt::Checked);
    auto *draft =
        new QCheckBox(Dialogs::tr("&Draft: the next scripts still show the changes since the last real ones"));
    QDialogButtonBox *buttons = buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Dialogs::tr("Choose &Folder…"));

    auto *form = new QFormLayout(&dialog);
    form->addRow(new QLabel(Dialogs::tr("Each actor gets a PDF to read from and a spreadsheet.")));
    form->addRow(Dialogs::tr("&Language:"), language);
    form->addRow(Dialogs::tr("&Actors:"), cast);
    form->addRow(draft);
    form->addRow(buttons);

    const auto checked = [&] {
        std::vector<std::string> chosen;
        for (int row = 0; row < cast->count(); ++row) {
            if (cast->item(row)->checkState() == Qt::Checked)
                chosen.push_back(actors[row]);
        }
        return chosen;
    };
    QObject::connect(cast, &QListWidget::itemChanged, &dialog,
                     [&] { buttons->button(QDialogButtonBox::Ok)->setEnabled(!checked().empty()); });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return ScriptChoice{{language->currentData().toString().toStdString(), nullptr, checked()}, draft->isChecked()};
}

SheetReportText textOf(const SheetReport &report)
{
    QStringList lines;
    const auto list = [&](const QString &heading, const auto &items) {
        constexpr std::size_t most = 5000;
        if (items.empty())
            return;
        lines << heading;
        for (const auto &item : std::span(items).first(std::min(items.size(), most)))
            lines << item.describe();
        if (items.size() > most)
            lines << Dialogs::tr("And %n more.", nullptr, static_cast<int>(items.size() - most));
        lines << QString();
    };
    list(Dialogs::tr("PROBLEMS"), report.problems);
    list(Dialogs::tr("CHANGES"), report.changes);
    return {report.summary(), lines.isEmpty() ? Dialogs::tr("The sheet has nothing new.") : lines.join(u'\n')};
}

void showSheetReport(QWidget &parent, const SheetReportText &report)
{
    QDialog dialog(&parent);
    dialog.setWindowTitle(Dialogs::tr("Sheet Imported"));
    auto *details = new QPlainTextEdit(report.details);
    details->setReadOnly(true);
    details->setAccessibleName(Dialogs::tr("Problems and changes"));
    auto *column = new QVBoxLayout(&dialog);
    column->addWidget(new QLabel(report.summary));
    column->addWidget(details);
    column->addWidget(buttonsFor(dialog, QDialogButtonBox::Ok));
    dialog.resize(dialog.fontMetrics().averageCharWidth() * 110, dialog.fontMetrics().height() * 28);
    dialog.exec();
}

} // namespace branchline
