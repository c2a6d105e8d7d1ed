#pragma once

#include "app/window/window_state.h"
#include "widgets/theme/theme.h"

#include <QPointer>
#include <QStringList>

namespace branchline {

class MainWindow;

/// The running editor: its theme, its windows, and what they show at the start.
class Desktop : public QObject
{
    Q_OBJECT
public:
    Desktop();
    ~Desktop() override;

    /// Opens what is asked for, or else what was open last, and brings back all text that a crash left unsaved.
    /// Gives the first window.
    MainWindow &start(const QStringList &paths, bool opensExample = false);
    /// In a window of its own, unless one has it already, or is still empty.
    MainWindow &open(const QString &path);

    [[nodiscard]] Theme &theme() { return m_theme; }
    [[nodiscard]] WindowState &state() { return m_state; }

    /// Of the interface. Empty for the system's.
    [[nodiscard]] QString language() const { return m_state.value("language").toString(); }
    /// Closes each window, which asks about unsaved text, and opens it again in that language.
    void setLanguage(const QString &language);

protected:
    /// For the files that macOS hands over by event.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Empty and hidden. It is destroyed when it is closed.
    MainWindow &addWindow();
    void showWindows();
    /// Gives what the first window should tell the writer.
    QStringList recover();

    WindowState m_state;
    Theme m_theme;
    std::vector<QPointer<MainWindow>> m_windows;
};

/// Makes a window no larger than its screen has room for. Desktop does it to each as it is shown.
void fitOnScreen(QWidget &window);

} // namespace branchline
