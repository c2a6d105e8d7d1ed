#pragma once

#include "app/window/writing/job.h"
#include "core/editing/symbols.h"
#include "core/editing/text_search.h"

#include <QCoreApplication>
#include <QTimer>

#include <set>

class QToolButton;

namespace branchline {

class PickList;
class SearchFields;

/// In the file in front, or in all scripts.
[[nodiscard]] Result<std::vector<FileMatches>> matchesOf(const Situation &at, const TextQuery &query, bool isInFile);

struct Replacing {
    ProjectEdit edit;
    std::size_t count = 0;
};
/// Makes the step and says how many it replaced, or shows why not.
void applyReplacing(Shell &shell, const Result<Replacing> &made);

/// The Search tab: the matches of a text, each with a preview of its replacement, or the places that name something.
class SearchPanel : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(SearchPanel)
public:
    /// Finds the symbol at a later moment, when ids may be others.
    using SymbolFinder = std::function<std::optional<Symbol>(const Situation &)>;

    explicit SearchPanel(Shell &shell);

    void addCommands();
    void previewInFile(const TextQuery &query);
    void showReferences(const SymbolFinder &find);

private:
    struct Hit {
        Location location;
        Index line = 0;
        /// Empty among references.
        std::string replacement;
    };
    struct Results {
        /// The first so many.
        std::vector<Hit> hits;
        std::size_t count = 0;
        QString summary;
    };

    void open(bool isReplacing);
    void search();
    void show(const Situation &at, Results results, bool areMatches);
    void replace();
    /// What was left alone stays so, wherever it has moved.
    void carryTicksTo(const SnapshotPtr &current);

    Shell &m_shell;
    Job m_job;
    QTimer m_delay;
    QWidget *m_page;
    SearchFields *m_fields;
    QToolButton *m_inFile;
    PickList *m_list;
    SnapshotPtr m_snapshot;
    std::vector<Hit> m_hits;
    bool m_showsMatches = false;
    /// The matches that are to be left alone, by path and start, in m_ticked.
    std::set<std::pair<std::string, Offset>> m_unticked;
    SnapshotPtr m_ticked;
    /// What was being looked for then.
    QString m_tickedText;
};

} // namespace branchline
