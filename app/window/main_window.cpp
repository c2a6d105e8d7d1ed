#include "app/window/main_window.h"

#include "app/window/desktop.h"
#include "app/window/editor_tabs.h"
#include "app/window/errands.h"
#include "app/window/frame.h"
#include "app/window/graph/graph_feature.h"
#include "app/window/import/import_feature.h"
#include "app/window/parts.h"
#include "app/window/playtest/playtest_feature.h"
#include "app/window/project_settings.h"
#include "app/window/saving.h"
#include "app/window/shell.h"
#include "app/window/translations/translations_feature.h"
#include "app/window/writing/writing_feature.h"
#include "app/workspace/recovery_keeper.h"
#include "core/storage/file_names.h"
#include "core/text/unicode.h"
#include "widgets/editor/editor.h"
#include "widgets/graph/graph_view.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenu>

namespace branchline {
namespace {

/// Where play starts, as far as that can be told before the analysis.
std::string firstScript(const Workspace &workspace)
{
    const std::string_view json = workspace.text(kSettingsFileName);
    const std::optional<Settings::Name> start = json.empty() ? std::nullopt : parseSettings(json).start;
    std::vector<const Document *> scripts = workspace.documents();
    std::erase_if(scripts, [](const Document *document) { return !document->dialect; });
    const auto best = std::ranges::min_element(scripts, {}, [&](const Document *script) {
        return std::pair(!start || conversationName(script->path()) != start->text,
                         !script->dialect->traits().isDialogue);
    });
    return best == scripts.end() ? std::string() : (*best)->path();
}

} // namespace

MainWindow::MainWindow(Desktop &desktop)
    : m_desktop(desktop),
      m_workspace(std::make_unique<Workspace>()),
      m_disk(std::make_unique<DiskSync>(*m_workspace)),
      m_recovery(std::make_unique<RecoveryKeeper>(*m_workspace))
{
    resize(1600, 900);
    fitOnScreen(*this);
    m_frame = std::make_unique<Frame>(*this);
    m_tabs = new EditorTabs(*m_workspace);
    m_frame->addToTextColumn(m_tabs, 1);
    m_shell = std::make_unique<Shell>(*this, *m_workspace, desktop.theme(), *m_frame, *m_tabs);
    m_saving = std::make_unique<Saving>(*m_shell, *m_disk);
    Shell &shell = *m_shell;

    addFileMenu();
    addEditActions(shell);
    addViewActions(shell, desktop);
    addStoryPanels(shell);
    addFileActions(shell, *m_saving);
    addStatusItems(shell, *m_saving);
    addDiskNotices(shell, *m_frame, *m_saving);
    shell
        .addAction(Shell::Menu::File, "projectSettings", tr("Project Settin&gs…"), {},
                   [this] { editProjectSettings(*this, *m_saving); })
        ->setMenuRole(QAction::NoRole);
    addWritingFeature(shell);
    addGraphFeature(shell);
    addPlaytestFeature(shell);
    addTranslationsFeature(shell);
    shell.menu(Shell::Menu::File).addSeparator();
    addImportFeature(*this);
    addExport(shell);
    addErrands(shell);
    shell.menu(Shell::Menu::File).addSeparator();
    shell.addAction(Shell::Menu::File, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);
    addHelpActions(*this);
    addWelcome(shell, *m_frame);
    addShortcutChoice(shell, desktop.state());
    desktop.state().restoreLayout(shell, *m_frame);

    connect(m_recovery.get(), &RecoveryKeeper::failed, &shell, &Shell::showError);
    connect(findChild<GraphView *>(), &GraphView::drafted, m_recovery.get(), &RecoveryKeeper::setDraft);
    connect(m_tabs, &EditorTabs::closeRequested, this, &MainWindow::closeTab);
    connect(
        m_saving.get(), &Saving::savedElsewhere, this,
        [this](const QString &path, bool replacesAll) {
            if (!replacesAll)
                m_desktop.open(path);
            else if (!m_workspace->isModified())
                replaceProject(path);
        },
        Qt::QueuedConnection);
    connect(&shell, &Shell::currentFileChanged, this, &MainWindow::updateTitle);
    connect(m_workspace.get(), &Workspace::textChanged, this, &MainWindow::updateTitle);
    connect(m_workspace.get(), &Workspace::fileStateChanged, this, &MainWindow::updateTitle);
    connect(m_workspace.get(), &Workspace::fileRemoved, this, &MainWindow::updateTitle);
}

MainWindow::~MainWindow()
{
    // The features and their widgets go while the shell and the workspace are still there.
    m_workspace->blockSignals(true);
    m_shell->blockSignals(true);
    m_tabs->blockSignals(true);
    while (!m_shell->children().isEmpty())
        delete m_shell->children().back();
    while (auto *child = findChild<QWidget *>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

bool MainWindow::open(const QString &path)
{
    if (!holds(path))
        return m_saving->askAboutAll() && replaceProject(path);
    m_shell->showFile(relativePath(path));
    return true;
}

void MainWindow::openAll(const QStringList &paths)
{
    if (paths.isEmpty() || !open(paths.front()))
        return;
    for (const QString &path : paths.mid(1))
        m_desktop.open(path);
}

bool MainWindow::replaceProject(const QString &path)
{
    m_desktop.state().saveProject(*m_shell);
    if (const Result<Done> opened = m_workspace->open(path); !opened) {
        m_shell->showError(opened.error().message);
        return false;
    }
    m_desktop.state().restoreTabs(*m_shell);
    m_shell->showFile(m_workspace->openedFile());
    if (!m_shell->currentEditor())
        m_shell->showFile(firstScript(*m_workspace));
    // A folder with no script still gets somewhere to write.
    if (!m_shell->currentEditor())
        newFile();
    m_desktop.state().saveProject(*m_shell);
    return true;
}

bool MainWindow::holds(const QString &path) const
{
    const std::string relative = relativePath(path);
    return relative == "." ? !m_workspace->standsAlone() : m_workspace->document(relative) != nullptr;
}

void MainWindow::newFile()
{
    if (!m_workspace->standsAlone()) {
        m_shell->showFile(m_workspace->addUntitled());
    } else if (m_saving->askAboutAll()) {
        m_desktop.state().saveProject(*m_shell);
        m_workspace->openUntitled();
        m_shell->showFile(m_workspace->openedFile());
    }
}

bool MainWindow::restore(const UnsavedWork &work)
{
    // The root may be another by now, if the folder has become part of a project.
    const QString folder = toQString(relativePath(work.root));
    QStringList names;
    for (const UnsavedWork::File &file : work.files) {
        const std::string path = file.path.empty() || folder.isEmpty()
                                     ? file.path
                                     : QDir::cleanPath(folder + u'/' + toQString(file.path)).toStdString();
        const std::string restored = m_disk->restore(path, file.isScript, file.base, *file.text);
        if (!m_workspace->document(restored)->dialect)
            continue;
        // The caret goes to where the writing was.
        const TextEdit written = difference(file.base ? *file.base : std::string_view(), *file.text);
        const Offset end = written.range.begin + sizeOf(written.text);
        m_shell->reveal({restored, {end, end}});
        names << toQString(restored);
    }
    if (!names.isEmpty())
        m_shell->showError(tr("Branchline was not closed properly. Your unsaved text is back in: %1")
                               .arg(QLocale().createSeparatedList(names)));
    return m_recovery->flush();
}

bool MainWindow::event(QEvent *event)
{
    m_desktop.theme().noticeEvent(*event);
    if (event->type() == QEvent::WindowActivate)
        m_disk->refresh();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_saving->askAboutAll() && finishErrands(*m_shell));
    if (!event->isAccepted())
        return;
    m_recovery->giveUp();
    m_desktop.state().saveProject(*m_shell);
    m_desktop.state().saveLayout(*m_shell, *m_frame);
}

void MainWindow::addFileMenu()
{
    constexpr auto file = Shell::Menu::File;
    Shell &shell = *m_shell;
    shell.addAction(file, "new", tr("&New"), QKeySequence::New, [this] { newFile(); });
    addProjectActions(*this, m_desktop.state());
    shell.menu(file).addSeparator();
    shell.addAction(file, "save", tr("&Save"), QKeySequence::Save, [this] { m_saving->saveAll(); });
    QAction *saveAs = shell.addAction(file, "saveAs", tr("Save &As…"), QKeySequence("Ctrl+Shift+S"),
                                      [this] { m_saving->saveAs(m_shell->currentFile()); });
    QAction *close = shell.addAction(file, "closeTab", tr("&Close Tab"), QKeySequence("Ctrl+W"),
                                     [this] { closeTab(m_shell->currentFile()); });
    connect(&shell, &Shell::currentFileChanged, this, [this, saveAs, close] {
        for (QAction *action : {saveAs, close})
            action->setEnabled(m_shell->currentEditor() != nullptr);
    });
    shell.menu(file).addSeparator();
}

std::string MainWindow::relativePath(const QString &path) const
{
    const QFileInfo info(path);
    if (m_workspace->root().isEmpty() || !info.exists())
        return {};
    // A link to a file keeps its own name.
    const QString real =
        info.isDir() ? info.canonicalFilePath() : QDir(info.dir().canonicalPath()).filePath(info.fileName());
    const QString root = QDir(m_workspace->root()).canonicalPath();
    return spelledAsListed(root, QDir(root).relativeFilePath(real)).toStdString();
}

void MainWindow::updateTitle()
{
    QStringList parts;
    if (const std::string path = m_shell->currentFile(); !path.empty())
        parts << toQString(path).section(u'/', -1);
    if (!m_workspace->standsAlone())
        parts << QDir(m_workspace->root()).dirName();
    parts.replaceInStrings("[*]", "[*][*]");
    parts << "Branchline";
    parts.front() += "[*]";
    setWindowTitle(parts.join(" – "));
    if (isWindowModified() != m_workspace->isModified())
        setWindowModified(!isWindowModified());
}

void MainWindow::closeTab(const std::string &path)
{
    const Editor *editor = m_tabs->editorOf(path);
    if (!m_saving->askAbout(path))
        return;
    m_tabs->closeFile(m_tabs->fileOf(editor));
    if (m_workspace->standsAlone() && m_tabs->count() == 0)
        newFile();
}

} // namespace branchline
