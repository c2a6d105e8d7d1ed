// Saved playthroughs: the list that replays them, and the coverage that they give.

#include "app/window/playtest/background_job.h"
#include "app/window/playtest/coverage_view.h"
#include "core/play/playthroughs/playthrough_folder.h"
#include "core/storage/file_moves.h"
#include "core/storage/safe_write.h"
#include "core/text/unicode.h"
#include "widgets/panels/confirmation.h"
#include "widgets/playtest/row_list.h"

#include <QAction>
#include <QEvent>
#include <QFileInfo>
#include <QInputDialog>
#include <QMainWindow>
#include <QTimer>

namespace branchline {
namespace {

using Look = ListRow::Look;
using Tone = ListRow::Tone;
using Verdict = Replay::Verdict;

constexpr std::size_t kMostDifferences = 60;

class Playthroughs : public QObject
{
public:
    explicit Playthroughs(const PlaytestContext &context)
        : QObject(&context.pane),
          m_shell(context.shell),
          m_playtest(context.playtest),
          m_list(newBottomList(m_shell, "playthroughs", Playtest::tr("Playthroughs"))),
          m_coverage(context)
    {
        m_shell.addAction(Shell::Menu::Play, "savePlaythrough", Playtest::tr("Sa&ve Playthrough…"), {},
                          [this] { save(); });
        m_shell.addAction(Shell::Menu::Play, "runPlaythroughs", Playtest::tr("Replay All Playthro&ughs"),
                          QKeySequence("Ctrl+F9"), [this] {
                              m_shell.workspace().freshSnapshot();
                              m_shell.showPane(m_list);
                              replay();
                          });
        QAction *showsCoverage =
            m_shell.addAction(Shell::Menu::Play, "showCoverage", Playtest::tr("Show C&overage"), {}, {});
        showsCoverage->setCheckable(true);
        m_coverage.setToggle(*showsCoverage);
        connect(showsCoverage, &QAction::toggled, this, [this] { m_pause.start(0); });

        // They are replayed after each pause in typing, for as long as anything shows the result.
        m_pause.setSingleShot(true);
        connect(&m_pause, &QTimer::timeout, this, [this] { replay(); });
        connect(&m_shell.workspace(), &Workspace::snapshotChanged, this, [this] {
            if (m_list->isVisible() || m_coverage.isWanted())
                m_pause.start(300);
        });
        connect(&m_shell.workspace(), &Workspace::projectOpened, this, [this] {
            m_job.cancel();
            show(m_shell.workspace().snapshot(), {});
        });
        m_list->installEventFilter(this);
        m_coverage.list().installEventFilter(this);
        show(m_shell.workspace().snapshot(), {});
    }

protected:
    bool eventFilter(QObject * /*list*/, QEvent *event) override
    {
        if (event->type() == QEvent::Show)
            m_pause.start(0);
        return false;
    }

private:
    void replay()
    {
        m_job.start([this, snapshot = m_shell.workspace().snapshot(),
                     root = m_shell.workspace().root()](const BackgroundJob::Report &report) {
            return
                [this, snapshot, all = replayAll(snapshot, root, [&] { return report({}); })] { show(snapshot, all); };
        });
    }

    template <typename T>
    void finish(const Result<T> &result)
    {
        if (!result)
            m_shell.showError(result.error().message);
        m_shell.showPane(m_list);
        replay();
    }

    void save()
    {
        const SnapshotPtr snapshot = m_shell.workspace().freshSnapshot();
        if (!m_playtest.isPlaying() || m_shell.workspace().root().isEmpty()) {
            m_shell.showError(m_playtest.isPlaying()
                                  ? Playtest::tr("Save the story first: playthroughs are kept in its folder.")
                                  : Playtest::tr("Play first. A playthrough is saved as far as it has been played."));
            return;
        }
        const std::string text = m_playtest.isTranslated()
                                     ? playthroughText(Session(snapshot, m_playtest.session().recording()))
                                     : playthroughText(m_playtest.session());
        const QString name =
            QInputDialog::getText(&m_shell.window(), Playtest::tr("Save Playthrough"), Playtest::tr("&Name:"));
        if (name.isEmpty())
            return;
        const Result<std::string> relative = playthroughPath(name);
        if (!relative)
            return finish(relative);
        const QString path = m_shell.workspace().absolutePath(*relative);
        if (!QFileInfo::exists(path))
            return finish(createFile(path, QByteArray::fromStdString(text)));
        if (const Replay other = replayFile(snapshot, path); other.verdict == Verdict::Unreadable)
            return finish<Done>(
                Error{Playtest::tr("“%1” is there already, and was left as it is. %2").arg(name, verdictText(other))});
        if (confirm(m_shell.window(),
                    {Playtest::tr("Playthroughs"), Playtest::tr("Replace the playthrough “%1”?").arg(name),
                     Playtest::tr("&Replace")}))
            finish(writeSafely(path, text));
    }

    void accept(const SavedPlaythrough &shown)
    {
        // Only what the designer has seen is accepted: the file or the story may have changed since.
        const Replay now = replayFile(m_shell.workspace().freshSnapshot(), shown.path);
        if (now.newText != shown.replay.newText)
            finish<Done>(Error{Playtest::tr("“%1” has changed again. Look at it once more.").arg(shown.name)});
        else
            finish(writeSafely(shown.path, now.newText));
    }

    void addRows(ListRows &rows, const SavedPlaythrough &saved)
    {
        const Replay &played = saved.replay;
        const bool isSame = played.verdict == Verdict::Same;
        ListRow &row = rows.emplace_back(ListRow{Look::Plain, saved.name, verdictText(played), isSame ? "✓" : "✗",
                                                 isSame ? Tone::Good : Tone::Danger});
        if (played.verdict != Verdict::Unreadable) {
            row.activate = [this, &played] {
                m_playtest.adopt(std::make_unique<Session>(m_playtest.snapshot(), played.acts));
            };
            row.commands.push_back({Playtest::tr("Open in the Playtest"), row.activate});
        }
        row.commands.push_back(
            {Playtest::tr("Move to the Trash"), [this, path = saved.path] { finish(trashFile(path)); }});
        if (!played.newText.empty()) {
            rows.push_back(linkRow(played.verdict == Verdict::Lost
                                       ? Playtest::tr("Accept: let “%1” end where it now stops").arg(saved.name)
                                       : Playtest::tr("Accept: “%1” is right as it plays now").arg(saved.name),
                                   [this, &saved] { accept(SavedPlaythrough(saved)); }));
        }
        for (const Replay::Difference &difference :
             std::span(played.differences).first(std::min(played.differences.size(), kMostDifferences))) {
            const auto kind = static_cast<std::size_t>(difference.kind);
            rows.push_back({Look::Note,
                            toQString(difference.line),
                            {},
                            std::array{" ", "−", "+"}[kind],
                            std::array{Tone::Muted, Tone::Danger, Tone::Good}[kind]});
            rows.back().spokenLead = std::array{QString(), Playtest::tr("Removed"), Playtest::tr("Added")}[kind];
        }
        if (played.differences.size() > kMostDifferences)
            rows.push_back(restRow(played.differences.size() - kMostDifferences));
    }

    void show(const SnapshotPtr &snapshot, std::vector<SavedPlaythrough> all)
    {
        m_all = std::move(all);
        const auto isBroken = [](const SavedPlaythrough &saved) { return saved.replay.verdict != Verdict::Same; };
        const auto broken = static_cast<int>(std::ranges::count_if(m_all, isBroken));
        std::ranges::stable_partition(m_all, isBroken);
        ListRows rows;
        if (m_all.empty())
            rows.push_back(
                {.text = Playtest::tr("A saved playthrough is replayed after every edit, and shows what has changed."),
                 .tone = Tone::Muted});
        for (const SavedPlaythrough &saved : m_all)
            addRows(rows, saved);
        rows.push_back(linkRow(Playtest::tr("Save the present playtest…"), [this] { save(); }));
        m_list->setRows(std::move(rows));
        m_list->setWindowTitle(broken == 0 ? Playtest::tr("Playthroughs")
                                           : Playtest::tr("Playthroughs %1").arg(broken));
        m_coverage.show(snapshot, coverageOf(snapshot->story, m_all));
    }

    Shell &m_shell;
    Playtest &m_playtest;
    RowList *m_list;
    CoverageView m_coverage;
    /// The list's rows point into it.
    std::vector<SavedPlaythrough> m_all;
    QTimer m_pause;
    BackgroundJob m_job;
};

} // namespace

void addPlaythroughs(const PlaytestContext &context)
{
    new Playthroughs(context);
}

} // namespace branchline
