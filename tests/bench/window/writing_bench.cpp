#include "tests/bench/window/support/timed_window.h"
#include "widgets/writing/popups.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

using namespace branchline;
using namespace branchline::bench;

namespace {

/// The writer's commands that need some typing, at the end of a story.
class Writing
{
public:
    explicit Writing(TimedWindow &window) : m_timed(window), m_window(window.window()), m_shell(window.shell()) {}

    void timeMoving()
    {
        m_timed.time(
            "Ctrl+End, with word wrap", [&] { TimedWindow::press("Ctrl+End"); }, [&] { return isCaretInView(); });
        m_timed.time("Page Up", [&] { TimedWindow::press("PgUp"); }, [&] { return isCaretInView(); });
        m_timed.time("zoom", [&] { TimedWindow::press("Ctrl+="); }, [&] { return isCaretInView(); });
        m_timed.time("word wrap off", [&] { TimedWindow::press("Alt+Z"); }, [&] { return isCaretInView(); });
        m_timed.time("word wrap on", [&] { TimedWindow::press("Alt+Z"); }, [&] { return isCaretInView(); });
        m_timed.time(
            "fold all", [&] { m_timed.trigger("foldAll"); },
            [&] { return !editor().findChild<QTimer *>("foldTimer"); });
        m_timed.time("unfold all", [&] { m_timed.trigger("unfoldAll"); }, [&] { return isCaretInView(); });
    }

    void timeTyping()
    {
        const SnapshotPtr before = m_shell.workspace().freshSnapshot();
        const auto link = std::find_if(before->mentions.rbegin(), before->mentions.rend(), [&](const Mention &mention) {
            return mention.role == Mention::Role::Use && before->textOf(mention.location).starts_with("scene_");
        });
        m_shell.reveal(*before, link->location);
        TimedWindow::type("scene_");
        TimedWindow::press("Esc");
        m_timed.time("completion of a node", [&] { TimedWindow::type("1"); }, [&] { return isShown("completions"); });
        TimedWindow::press("Esc");
        while (m_shell.workspace().canUndo(m_shell.currentFile()))
            m_timed.trigger("undo");
        const SnapshotPtr snapshot = m_shell.workspace().freshSnapshot();
        const auto line = std::ranges::find_if(snapshot->story.steps, &Step::as<Line>);
        m_shell.reveal(*snapshot, {snapshot->story.fileOf(line->node), {line->range.end, line->range.end}});
        m_timed.time(
            "spelling of a new word", [&] { TimedWindow::type(" Zzxqy "); },
            [&] {
                return std::ranges::any_of(editor().marks(Mark::Misspelt),
                                           [&](Range word) { return word.end + 1 == editor().caret(); });
            });
        TimedWindow::press("Left");
        m_timed.time(
            "spelling suggestions", [&] { TimedWindow::press("Alt+Return"); }, [&] { return isShown("advice"); });
        TimedWindow::press("Esc");
    }

    void timeFinding()
    {
        for (const char *query : {"scene_18", "no such words anywhere"}) {
            TimedWindow::press("Ctrl+K");
            m_timed.time(
                QString("Ctrl+K, ") + query, [&] { TimedWindow::type(QString(query) + '\n'); }, [] { return true; });
            TimedWindow::press("Esc");
        }
        TimedWindow::press("Ctrl+F");
        for (const char *query : {"scene_17", "e"}) {
            auto &status = find<QLabel>("findStatus");
            m_timed.time(
                QString("find in the file, ") + query,
                [&] {
                    status.clear();
                    find<QLineEdit>("findText").setText(query);
                },
                [&] { return status.text().contains(" of "); });
        }
        TimedWindow::press("Esc");
        TimedWindow::press("Ctrl+Shift+H");
        for (const auto &[query, replacement] : {std::pair("scene_", "part_"), std::pair("e", "E")}) {
            auto &status = find<QLabel>("searchStatus");
            find<QLineEdit>("searchReplacement").setText(replacement);
            m_timed.time(
                QString("find in the project, ") + query,
                [&, text = query] {
                    status.clear();
                    find<QLineEdit>("searchText").setText(text);
                },
                [&] { return status.text().contains("match"); });
            timeEdit(QString("replace every ") + query, [&] { find<QToolButton>("searchReplaceAll").click(); });
            timeEdit(QString("replace every %1, undone").arg(query), [&] { m_timed.trigger("undo"); });
        }
        find<QLineEdit>("searchText").clear();
    }

    void timeRenaming()
    {
        for (const Mention::Kind kind : {Mention::Kind::Node, Mention::Kind::Character}) {
            const SnapshotPtr snapshot = m_shell.workspace().freshSnapshot();
            const auto last =
                std::find_if(snapshot->mentions.rbegin(), snapshot->mentions.rend(), [&](const Mention &mention) {
                    return mention.kind == kind && snapshot->textOf(mention.location) != "START";
                });
            m_shell.reveal(*snapshot, last->location);
            const QString what = kind == Mention::Kind::Node ? "a node" : "a speaker";
            m_timed.time("describe " + what, [&] { m_timed.trigger("describe"); }, [&] { return isShown("advice"); });
            timeEdit("rename " + what, [&] {
                m_timed.answer([](QDialog &dialog) {
                    dialog.findChild<QLineEdit *>()->setText("Renamed");
                    dialog.accept();
                });
                m_timed.trigger("rename");
            });
        }
    }

private:
    [[nodiscard]] Editor &editor() const { return m_timed.editor(); }
    template <typename T>
    [[nodiscard]] T &find(const char *name) const
    {
        return m_timed.find<T>(name);
    }
    [[nodiscard]] bool isShown(const char *name) const
    {
        return m_window.findChild<Popup *>(name) && find<Popup>(name).isVisible();
    }
    [[nodiscard]] bool isCaretInView() const
    {
        return editor().viewport()->rect().contains(editor().caretRectAt(editor().caret()));
    }

    void timeEdit(const QString &name, const TimedWindow::Work &start)
    {
        const std::uint64_t before = m_shell.workspace().revision();
        m_timed.time(name, start, [&] { return m_shell.workspace().revision() != before; });
    }

    TimedWindow &m_timed;
    MainWindow &m_window;
    Shell &m_shell;
};

} // namespace

int main(int argc, char **argv)
{
    return timeOnEveryStory(argc, argv, [](TimedWindow &window) {
        Writing writing(window);
        writing.timeMoving();
        writing.timeTyping();
        writing.timeFinding();
        writing.timeRenaming();
    });
}
