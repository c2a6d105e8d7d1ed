#pragma once

#include "app/window/desktop.h"
#include "app/window/main_window.h"
#include "app/window/shell.h"
#include "widgets/editor/editor.h"

#include <QDialog>
#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace branchline::test {

/// Paths from the project's root, and their bytes.
using Files = std::vector<std::pair<QString, QByteArray>>;

/// The real main window on a temporary project, with settings and data folders of its own.
/// A dialog that no answer waits for fails the test.
class WindowFixture
{
public:
    /// Writes the files, opens `open` (a file of them, or else their folder) and waits for its analysis.
    explicit WindowFixture(const Files &files, const QString &open = {});
    explicit WindowFixture(std::initializer_list<Files::value_type> files, const QString &open = {})
        : WindowFixture(Files(files), open)
    {}
    ~WindowFixture();
    Q_DISABLE_COPY_MOVE(WindowFixture)

    /// Destroys the window without asking anything, as a crash would, and starts again, on a path or on none.
    void restart(const QString &absolutePath = {});

    [[nodiscard]] MainWindow &window() const { return *m_window; }
    [[nodiscard]] bool isOpen() const { return m_window && m_window->isVisible(); }
    [[nodiscard]] Desktop &desktop() const { return *m_desktop; }
    [[nodiscard]] Theme &theme() const { return m_desktop->theme(); }
    [[nodiscard]] Shell &shell() const { return m_window->shell(); }
    [[nodiscard]] Workspace &workspace() const { return shell().workspace(); }
    [[nodiscard]] Editor &editor() const { return *shell().currentEditor(); }
    /// A child of the window, by type and perhaps by object name.
    template <typename T>
    [[nodiscard]] T &find(const QString &name = {}) const
    {
        T *found = m_window->findChild<T *>(name);
        if (!found)
            qFatal("The window has no %s named '%s'", T::staticMetaObject.className(), qPrintable(name));
        return *found;
    }

    [[nodiscard]] QString path(const QString &relative = {}) const;
    [[nodiscard]] QByteArray onDisk(const QString &relative) const;
    /// The workspace's text of a file, or of the current one. Fails the test if its editor shows another.
    [[nodiscard]] QByteArray text(std::string_view relative = {}) const;
    /// What the error bar says; empty when it is hidden.
    [[nodiscard]] QString error() const;

    /// Key presses, to whatever has the focus. \n is Return, \t Tab and \b Backspace.
    void type(const QString &text);
    /// As in "Ctrl+S". Shortcuts fire as they do for a user.
    void press(const char *keys);
    /// Triggers the action of that object name, which must be enabled.
    void trigger(const char *name);
    /// Triggers every named action in turn, each after `prepare`, except those that would end this window or project.
    void triggerAll(const std::function<void()> &prepare);
    /// Puts the caret behind the first `text` of the current file.
    void placeCaretAfter(std::string_view text);
    /// Handles events until the snapshot is that of the current text.
    SnapshotPtr analysed();

    /// Each of these queues the answer to one modal dialog: call it before whatever opens the dialog.
    void answer(std::function<void(QDialog &)> respond);
    /// Clicks the button with this label, given without its `&`.
    void answerButton(const QString &label);
    void answerFile(const QString &absolutePath);
    /// Fills the dialog's first text field, and accepts.
    void answerText(const QString &text);
    [[nodiscard]] bool isAnswered() const { return m_answers.empty(); }
    /// For a test that deals with dialogs itself.
    void ignoreDialogs() { m_dialogWatch.stop(); }

private:
    void answerOpenDialog();
    void activate();

    QTemporaryDir m_home;
    std::unique_ptr<Desktop> m_desktop;
    QPointer<MainWindow> m_window;
    std::deque<std::function<void(QDialog &)>> m_answers;
    QTimer m_dialogWatch;
};

/// Clicks the visible button below `parent` that has this label, given without its `&`.
void clickButton(QWidget &parent, const QString &label);

} // namespace branchline::test
