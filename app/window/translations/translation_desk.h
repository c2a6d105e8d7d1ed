#pragma once

#include "app/window/errands.h"
#include "app/window/translations/translation_work.h"
#include "core/text/text_edit.h"
#include "widgets/translations/translation_state.h"

#include <QObject>
#include <QThreadPool>

namespace branchline {

class TranslationsPanel;
class Workspace;

/// Feeds the panel while it is in view, and makes every change to translations.
///
/// Translations are side files of the workspace, so they are undone and saved like text. The ids are not: they go
/// straight to the disk, since an id that was handed out must not be taken back.
class TranslationDesk : public QObject
{
    Q_OBJECT
public:
    /// Gives the new text of a PO file, off the window's thread.
    using Rewrite = std::function<Result<std::string>(const StoryAt &, const Progress &)>;

    TranslationDesk(Shell &shell, TranslationsPanel &panel);

    /// Has an errand work out a locale's file, makes that one step, and calls `finish`. If the file is changed
    /// meanwhile, the work is done again.
    void rewrite(const QString &title, const std::string &locale, const Rewrite &work, const Finish &finish);

private:
    using Edits = Result<std::vector<TextEdit>>;

    void survey();
    void translate(const TranslationStatePtr &state, const std::string &locale, Index line, const std::string &text);
    /// Has the workspace read the locale's file, which it then watches, and keeps in its snapshots.
    [[nodiscard]] Result<Done> load(const std::string &locale);
    bool apply(const std::string &locale, Edits edits);

    Shell &m_shell;
    Workspace &m_workspace;
    TranslationsPanel &m_panel;
    /// How many have been opened.
    int m_project = 0;
    bool m_isSurveying = false;
    bool m_isSurveyDue = false;
    /// A survey of an earlier revision lacks what was last translated, or is of another project.
    std::uint64_t m_leastRevision = 0;
    QThreadPool m_surveyThread;
};

} // namespace branchline
