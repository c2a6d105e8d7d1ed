#include "app/window/desktop.h"

#include "app/window/main_window.h"
#include "app/window/shell.h"
#include "app/window/starter_projects.h"
#include "app/window/system_keys.h"
#include "app/workspace/recovery_keeper.h"
#include "translations/translations.h"

#include "app/window/mnemonics.h"
#include "widgets/theme/screen_reader.h"
#include <QApplication>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QScreen>

namespace branchline {

void fitOnScreen(QWidget &window)
{
    constexpr QSize titleBarAndBorders(16, 48);
    if (!window.isMaximized() && !window.isFullScreen())
        window.resize(window.size().boundedTo(window.screen()->availableSize() - titleBarAndBorders));
}

Desktop::Desktop() : m_theme(static_cast<Theme::Mode>(std::clamp(m_state.value("theme").toInt(), 0, 2)))
{
    installTranslations(language());
    qApp->installEventFilter(this);
    QObject::connect(qApp, &QApplication::focusChanged, this, [] { announceFocusedPart(); }, Qt::QueuedConnection);
    QApplication::setWindowIcon(QIcon(":/icons/branchline.svg"));
    QObject::connect(&m_theme, &Theme::modeChanged,
                     [this] { m_state.setValue("theme", static_cast<int>(m_theme.mode())); });
}

Desktop::~Desktop()
{
    for (const QPointer<MainWindow> &window : m_windows)
        delete window;
}

MainWindow &Desktop::start(const QStringList &paths, bool opensExample)
{
    if (opensExample)
        openExample(addWindow());
    for (const QString &path : paths)
        open(path);
    QStringList notes = recover();
    if (m_windows.empty()) {
        MainWindow &window = addWindow();
        if (const QString last = m_state.recentProjects().value(0); QFileInfo::exists(last))
            window.open(last);
    }
    showWindows();

    MainWindow &first = *m_windows.front();
    if (!m_state.problem().isEmpty())
        notes << m_state.problem();
    notes.prepend(first.shell().error());
    notes.removeAll(QString());
    notes.removeDuplicates();
    if (!notes.isEmpty())
        first.shell().showError(notes.join(u'\n'));
    return first;
}

MainWindow &Desktop::open(const QString &path)
{
    std::erase(m_windows, nullptr);
    const auto holder = std::ranges::find_if(m_windows, [&](const MainWindow *window) { return window->holds(path); });
    const auto empty = std::ranges::find_if(m_windows, [](const MainWindow *window) {
        return window->isVisible() && window->shell().workspace().root().isEmpty() &&
               !window->shell().workspace().isModified();
    });
    MainWindow &window = holder != m_windows.end() ? **holder : empty != m_windows.end() ? **empty : addWindow();
    window.open(path);
    if (m_windows.front()->isVisible())
        showWindows();
    return window;
}

void Desktop::setLanguage(const QString &language)
{
    if (language == this->language())
        return;
    m_state.setValue("language", language);
    installTranslations(language);
    QApplication::setQuitOnLastWindowClosed(false);
    for (const QPointer<MainWindow> &window : std::exchange(m_windows, {})) {
        if (!window || !window->isVisible())
            continue;
        if (!window->close()) {
            m_windows.push_back(window);
            continue;
        }
        const QString location = window->shell().workspace().location();
        delete window;
        if (MainWindow &fresh = addWindow(); !location.isEmpty())
            fresh.open(location);
    }
    showWindows();
    QApplication::setQuitOnLastWindowClosed(true);
}

bool Desktop::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        isNoShortcut(currentSystem(), *watched, *static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Show && !event->spontaneous() &&
        (watched->inherits("QDialog") || watched->inherits("QMainWindow")))
        fitOnScreen(*static_cast<QWidget *>(watched));
    if (auto *menu = event->type() == QEvent::Show ? qobject_cast<QMenu *>(watched) : nullptr)
        shareOutMnemonics(*menu);
    if (event->type() == QEvent::ActionAdded && watched->inherits("QToolButton"))
        hideMnemonicFromButtons(*static_cast<QActionEvent *>(event)->action());
    if (event->type() != QEvent::FileOpen)
        return false;
    open(static_cast<QFileOpenEvent *>(event)->file()).activateWindow();
    return true;
}

MainWindow &Desktop::addWindow()
{
    auto *window = new MainWindow(*this);
    window->setAttribute(Qt::WA_DeleteOnClose);
    m_windows.emplace_back(window);
    return *window;
}

void Desktop::showWindows()
{
    // The first comes last and so has the focus. The others peep out from behind it.
    for (std::size_t index = m_windows.size(); index-- > 0;) {
        MainWindow *window = m_windows[index];
        if (window->isVisible())
            continue;
        if (index > 0)
            window->move(m_windows.front()->pos() + QPoint(32, 32) * static_cast<int>(index));
        if (window->shell().workspace().revision() == 0) {
            const QString error = window->shell().error();
            window->newFile();
            if (!error.isEmpty())
                window->shell().showError(error);
        }
        window->show();
    }
}

QStringList Desktop::recover()
{
    QStringList notes;
    for (const std::unique_ptr<RecoveryFolder> &folder : RecoveryFolder::claimAbandoned(RecoveryKeeper::home())) {
        const Result<UnsavedWork> work = folder->read();
        if (!work) {
            notes << work.error().message;
            continue;
        }
        if (!work->files.empty()) {
            // Two editors may have left two versions of one file, so each gets a window with nothing unsaved.
            const QString path = work->loneFile.isEmpty() ? work->root : work->loneFile;
            const auto holder = std::ranges::find_if(m_windows, [&](const MainWindow *window) {
                return window->holds(path) && !window->shell().workspace().isModified();
            });
            MainWindow &window = holder == m_windows.end() ? addWindow() : **holder;
            if (!window.holds(path) && (path.isEmpty() || !window.open(path)))
                window.newFile();
            if (&window != m_windows.front())
                notes << tr("Unsaved text of another story is back, in a window of its own.");
            if (!window.restore(*work))
                continue;
        }
        folder->discard();
    }
    return notes;
}

} // namespace branchline
