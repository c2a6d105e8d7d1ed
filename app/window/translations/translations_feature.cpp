#include "app/window/translations/translations_feature.h"

#include "app/window/shell.h"
#include "app/window/translations/play_locale.h"
#include "app/window/translations/translation_desk.h"
#include "core/exchange/ids/kept_ids.h"
#include "core/exchange/sheets/sheet_files.h"
#include "core/exchange/sheets/xlsx.h"
#include "core/storage/file_names.h"
#include "core/storage/safe_write.h"
#include "core/text/unicode.h"
#include "widgets/translations/exchange_dialogs.h"
#include "widgets/translations/script_pdf.h"
#include "widgets/translations/translations_panel.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QRegularExpression>
#include <QSplitter>
#include <QtConcurrentRun>

namespace branchline {
namespace {

/// Without what some system forbids in a name, and unlike those `taken` even where case does not count.
QString fileNameFor(QString title, QSet<QString> &taken)
{
    static const QRegularExpression forbidden(QStringLiteral(R"([<>:"/\\|?*\x00-\x1F]|\A\.)"));
    constexpr qsizetype longest = 60;
    title = unlikeDevices(title.replace(forbidden, QStringLiteral("_")).left(longest));
    QString name = title;
    for (int number = 2; taken.contains(name.toLower()); ++number)
        name = title + u' ' + QString::number(number);
    taken.insert(name.toLower());
    return name;
}

Result<Done> writeScripts(const Snapshot &snapshot, const QString &root, ScriptChoice choice, const QDir &folder)
{
    const auto voiceText = readSideFile(root, kVoiceFileName);
    const std::string &locale = choice.order.locale;
    const auto catalogue = locale.empty() ? CataloguePtr() : loadCatalogue(snapshot, root, locale);
    if (!voiceText || !catalogue)
        return voiceText ? catalogue.error() : voiceText.error();
    choice.order.catalogue = catalogue->get();
    const auto settled = identifyLines(snapshot, root, Keeping::Create);
    const auto recording = settled ? recordingOf(snapshot, settled->lines, choice.order, *voiceText) : settled.error();
    if (!recording)
        return recording.error();

    const QString language = locale.empty() ? QString() : QStringLiteral(" (%1)").arg(toQString(locale));
    QSet<QString> taken;
    for (const RecordingScript &script : recording->scripts) {
        const QString path = folder.filePath(fileNameFor(script.title(), taken) + language);
        const auto workbook = formatXlsx(std::array{tableOf(script)});
        Result<Done> written = workbook ? writeSafely(path + ".xlsx", *workbook) : workbook.error();
        if (written)
            written = writeSafely(path + ".pdf", pdfOf(script, QDir(root).dirName() + language));
        if (!written)
            return written;
    }
    return choice.isDraft ? Done{} : writeSafely(QDir(root).filePath(toQString(kVoiceFileName)), recording->voiceText);
}

/// The bottom pane is sized for a few problems, in which nobody can translate.
void giveRoomTo(QWidget &panel)
{
    for (QWidget *pane = &panel; pane->parentWidget(); pane = pane->parentWidget()) {
        auto *splitter = qobject_cast<QSplitter *>(pane->parentWidget());
        if (!splitter || splitter->orientation() != Qt::Vertical)
            continue;
        const int wanted = splitter->height() * 2 / 5;
        if (splitter->count() == 2 && splitter->indexOf(pane) == 1 && pane->height() < wanted)
            splitter->setSizes({splitter->height() - wanted, wanted});
        return;
    }
}

class Commands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Translations)
public:
    Commands(Shell &shell, TranslationsPanel &panel)
        : QObject(&shell),
          m_shell(shell),
          m_workspace(shell.workspace()),
          m_panel(panel),
          m_desk(*new TranslationDesk(shell, panel))
    {}

    void showPanel()
    {
        m_shell.showPane(&m_panel);
        m_panel.setFocus();
    }

    void keepIds()
    {
        if (m_desk.keepIds(*m_workspace.freshSnapshot()))
            m_shell.showMessage(tr("Every line now keeps its id, in %1").arg(toQString(kLinesFileName)));
    }

    void addLocale()
    {
        const std::string locale = askForLocale(tr("Add Locale"), false);
        const SnapshotPtr snapshot = m_workspace.freshSnapshot();
        const auto settled = locale.empty() ? std::nullopt : m_desk.keepIds(*snapshot);
        if (settled && m_desk.edit(*snapshot, settled->lines, locale, [](Catalogue &) {}))
            showLocale(locale);
    }

    void exportSheet()
    {
        const std::string locale = m_panel.isVisible() && !m_panel.currentLocale().empty()
                                       ? m_panel.currentLocale()
                                       : askForLocale(tr("Export Sheet"), true);
        const QString path = locale.empty() ? QString() : askWhereToExport(locale);
        if (path.isEmpty())
            return;
        m_desk.run([=, snapshot = m_workspace.freshSnapshot(), root = m_workspace.root()]() -> Result<QString> {
            const auto format = sheetFormatOf(path);
            const auto catalogue = format ? loadCatalogue(*snapshot, root, locale) : format.error();
            const auto settled = catalogue ? identifyLines(*snapshot, root, Keeping::Create) : catalogue.error();
            const auto bytes =
                settled ? formatSheet(*format, *snapshot, settled->lines, **catalogue, locale) : settled.error();
            const auto written = bytes ? writeSafely(path, *bytes) : bytes.error();
            if (!written)
                return written.error();
            return tr("Exported to %1").arg(QDir::toNativeSeparators(path));
        });
    }

    void importSheet()
    {
        QFileDialog dialog(&m_shell.window(), tr("Import Sheet"), folder().path(),
                           tr("Sheets (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)"));
        dialog.setFileMode(QFileDialog::ExistingFile);
        if (dialog.exec() != QDialog::Accepted)
            return;
        const QString path = dialog.selectedFiles().value(0);
        m_folder = QFileInfo(path).path();
        const std::string locale = askForLocale(tr("Import Sheet"), true, QFileInfo(path).completeBaseName());
        if (locale.empty())
            return;
        m_shell.showMessage(tr("Reading %1…").arg(QFileInfo(path).fileName()));
        QtConcurrent::run([=] {
            return std::make_shared<Result<Sheet>>(readSheet(path, locale));
        }).then(this, [this, locale, root = m_workspace.root()](const std::shared_ptr<Result<Sheet>> &sheet) {
            if (!*sheet)
                m_shell.showError(sheet->error().message);
            else if (root == m_workspace.root())
                takeIn(**sheet, locale);
        });
    }

    void exportScripts()
    {
        const SnapshotPtr snapshot = m_workspace.freshSnapshot();
        const std::vector<std::string> actors = actorsOf(listLines(*snapshot));
        if (actors.empty())
            return m_shell.showError(tr("The story has no lines to record yet."));
        const auto choice = askForScripts(m_shell.window(), actors, localesOf(*snapshot, m_workspace.root()));
        QFileDialog dialog(&m_shell.window(), tr("Folder for the Recording Scripts"), folder().path());
        dialog.setFileMode(QFileDialog::Directory);
        if (!choice || dialog.exec() != QDialog::Accepted)
            return;
        m_folder = dialog.selectedFiles().value(0);
        m_shell.showMessage(tr("Writing the recording scripts…"));
        m_desk.run([=, root = m_workspace.root(), target = m_folder]() -> Result<QString> {
            if (const auto written = writeScripts(*snapshot, root, *choice, target); !written)
                return written.error();
            return tr("Wrote the recording scripts to %1").arg(QDir::toNativeSeparators(target));
        });
    }

private:
    [[nodiscard]] QDir folder() const { return m_folder.isEmpty() ? m_workspace.root() : m_folder; }

    void showLocale(const std::string &locale)
    {
        m_panel.chooseLocale(locale);
        showPanel();
    }

    /// Empty if none was given. The one that `fileName` mentions is offered first.
    std::string askForLocale(const QString &title, bool offersKnown, const QString &fileName = {})
    {
        const SnapshotPtr snapshot = m_workspace.freshSnapshot();
        QInputDialog dialog(&m_shell.window());
        dialog.setWindowTitle(title);
        dialog.setLabelText(tr("Locale, such as de or pt-BR:"));
        if (offersKnown) {
            QStringList known;
            QString likeliest = toQString(m_panel.currentLocale());
            for (const std::string &locale : localesOf(*snapshot, m_workspace.root())) {
                known << toQString(locale);
                if (fileName.contains(
                        QRegularExpression(QStringLiteral("(?i)(?<![a-z])%1(?![a-z])").arg(known.back()))))
                    likeliest = known.back();
            }
            dialog.setComboBoxEditable(true);
            dialog.setComboBoxItems(known);
            dialog.findChild<QComboBox *>()->setAccessibleName(tr("Locale"));
            dialog.setTextValue(likeliest.isEmpty() ? known.value(0) : likeliest);
        }
        if (dialog.exec() != QDialog::Accepted)
            return {};
        const auto locale = localeNamed(*snapshot, m_workspace.root(), dialog.textValue().trimmed().toStdString());
        if (!locale)
            m_shell.showError(locale.error().message);
        return locale ? *locale : std::string();
    }

    QString askWhereToExport(const std::string &locale)
    {
        const QString name = QStringLiteral("%1-%2").arg(QDir(m_workspace.root()).dirName(), toQString(locale));
        QFileDialog dialog(&m_shell.window(), tr("Export Sheet"), folder().filePath(name));
        const QStringList filters{tr("Excel workbook (*.xlsx)"), tr("CSV (*.csv)"), tr("gettext (*.po)"),
                                  tr("XLIFF (*.xlf)")};
        const QStringList suffixes{"xlsx", "csv", "po", "xlf"};
        dialog.setNameFilters(filters);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(suffixes.front());
        connect(&dialog, &QFileDialog::filterSelected, &dialog,
                [&](const QString &filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
        if (dialog.exec() != QDialog::Accepted)
            return {};
        QString path = dialog.selectedFiles().value(0);
        m_folder = QFileInfo(path).path();
        if (!isStringsFile(m_workspace.root(), path) &&
            !isSourceOf(m_workspace.snapshot()->project, m_workspace.root(), path))
            return path;
        m_shell.showError(
            tr("%1 is a file of the project. Export under another name.").arg(QFileInfo(path).fileName()));
        return {};
    }

    void takeIn(const Sheet &sheet, const std::string &locale)
    {
        const SnapshotPtr snapshot = m_workspace.freshSnapshot();
        const auto settled = m_desk.keepIds(*snapshot);
        SheetReport report;
        const auto take = [&](Catalogue &catalogue) { report = branchline::importSheet(sheet, *settled, catalogue); };
        if (!settled || !m_desk.edit(*snapshot, settled->lines, locale, take))
            return;
        showLocale(locale);
        showSheetReport(m_shell.window(), report);
    }

    Shell &m_shell;
    Workspace &m_workspace;
    TranslationsPanel &m_panel;
    TranslationDesk &m_desk;
    QString m_folder;
};

} // namespace

void addTranslationsFeature(Shell &shell)
{
    auto *panel = new TranslationsPanel;
    shell.addBottomTab(panel);
    panel->setColours(shell.colours());
    QObject::connect(&shell, &Shell::coloursChanged, panel, &TranslationsPanel::setColours);
    QObject::connect(panel, &TranslationsPanel::lineChosen, &shell,
                     [&shell](const Snapshot &snapshot, Location location) { shell.reveal(snapshot, location); });

    QObject::connect(
        panel, &TranslationsPanel::shown, panel, [panel] { giveRoomTo(*panel); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));

    auto *commands = new Commands(shell, *panel);
    QMenu *menu = shell.menu(Shell::Menu::Story).addMenu(Commands::tr("Translation and &Voice"));
    const auto add = [&](const char *name, const QString &text, void (Commands::*run)(),
                         const QString &buttonText = {}) {
        QAction *action = menu->addAction(text, commands, run);
        action->setObjectName(name);
        action->setIconText(buttonText);
        return action;
    };
    add("showTranslations", Commands::tr("Show &Translations"), &Commands::showPanel)
        ->setShortcut(QKeySequence("Ctrl+Shift+L"));
    QAction *addLocale =
        add("addLocale", Commands::tr("&Add Locale…"), &Commands::addLocale, Commands::tr("Add Locale…"));
    QAction *exportSheet =
        add("exportSheet", Commands::tr("&Export Sheet…"), &Commands::exportSheet, Commands::tr("Export…"));
    QAction *importSheet =
        add("importSheet", Commands::tr("&Import Sheet…"), &Commands::importSheet, Commands::tr("Import…"));
    menu->addSeparator();
    add("recordingScripts", Commands::tr("&Recording Scripts…"), &Commands::exportScripts);
    add("keepLineIds", Commands::tr("&Keep Line Ids"), &Commands::keepIds);
    panel->setActions(addLocale, {exportSheet, importSheet});
    addPlayLocale(shell);
}

} // namespace branchline
