#include "app/window/translations/translations_feature.h"

#include "app/window/follow_colours.h"
#include "app/window/shell.h"
#include "app/window/translations/play_locale.h"
#include "app/window/translations/translation_desk.h"
#include "core/exchange/export_format.h"
#include "core/exchange/ids/kept_ids.h"
#include "core/text/unicode.h"
#include "widgets/translations/exchange_dialogs.h"
#include "widgets/translations/translations_panel.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QRegularExpression>
#include <QSplitter>

namespace branchline {
namespace {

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
        runErrand(m_shell, tr("Keeping the line ids…"), [story = freshStory()](const Progress &) -> Result<QString> {
            if (const auto settled = identifyLines(*story.snapshot, story.root, Keeping::Create); !settled)
                return settled.error();
            return tr("Every line now keeps its id, in %1").arg(toQString(kLinesFileName));
        });
    }

    void addLocale()
    {
        const std::string locale = askForLocale(tr("Add Locale"), false);
        if (locale.empty())
            return;
        const auto work = [locale](const StoryAt &story, const Progress &progress) {
            Result<std::string> text = refreshCatalogue(story, locale);
            progress(1);
            return text;
        };
        m_desk.rewrite(tr("Adding %1…").arg(toQString(locale)), locale, work, [this, locale] { showLocale(locale); });
    }

    void exportSheet()
    {
        const std::string locale = m_panel.isVisible() && !m_panel.currentLocale().empty()
                                       ? m_panel.currentLocale()
                                       : askForLocale(tr("Export Sheet"), true);
        const QString path = locale.empty() ? QString() : askWhereToExport(locale);
        if (path.isEmpty())
            return;
        m_desk.rewrite(
            tr("Writing %1…").arg(QFileInfo(path).fileName()), locale,
            [=](const StoryAt &story, const Progress &progress) { return writeSheet(story, locale, path, progress); },
            [this, path] { m_shell.showMessage(tr("Exported to %1").arg(QDir::toNativeSeparators(path))); });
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
        const auto report = std::make_shared<SheetReportText>();
        m_desk.rewrite(
            tr("Reading %1…").arg(QFileInfo(path).fileName()), locale,
            [=](const StoryAt &story, const Progress &progress) {
                return takeSheet(story, locale, path, progress, *report);
            },
            [this, locale, report] {
                showLocale(locale);
                showSheetReport(m_shell.window(), *report);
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
        runErrand(m_shell, tr("Writing the recording scripts…"),
                  [choice, story = freshStory(), target = m_folder](const Progress &progress) -> Result<QString> {
                      if (const auto written = writeRecordingScripts(story, *choice, target, progress); !written)
                          return written.error();
                      return tr("Wrote the recording scripts to %1").arg(QDir::toNativeSeparators(target));
                  });
    }

private:
    [[nodiscard]] StoryAt freshStory() const { return {m_workspace.freshSnapshot(), m_workspace.root()}; }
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
            auto *list = dialog.findChild<QComboBox *>();
            list->setAccessibleName(tr("Locale"));
            list->setCompleter(nullptr); // It would take the first Return for itself.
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
        const QString path = dialog.selectedFiles().value(0);
        m_folder = QFileInfo(path).path();
        const Result<Done> allowed = checkExportTarget(*m_workspace.snapshot(), m_workspace.root(), path);
        if (!allowed)
            m_shell.showError(allowed.error().message);
        return allowed ? path : QString();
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
    followColours(shell, panel);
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
