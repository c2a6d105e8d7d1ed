#include "app/window/translations/translation_desk.h"

#include "app/window/shell.h"
#include "app/workspace/line_diff.h"
#include "core/exchange/ids/kept_ids.h"
#include "core/exchange/translations/po_writer.h"
#include "widgets/translations/translations_panel.h"

#include <QtConcurrentRun>

namespace branchline {
namespace {

void keepIdsUnseen(Shell &shell, const SnapshotPtr &snapshot, Keeping keeping)
{
    runErrand(shell, {}, [snapshot, keeping, root = shell.workspace().root()](const Progress &) -> Result<QString> {
        const auto settled = identifyLines(*snapshot, root, keeping);
        return settled ? Result<QString>(QString()) : settled.error();
    });
}

} // namespace

TranslationDesk::TranslationDesk(Shell &shell, TranslationsPanel &panel)
    : QObject(&shell), m_shell(shell), m_workspace(shell.workspace()), m_panel(panel)
{
    m_surveyThread.setMaxThreadCount(1);
    connect(&m_workspace, &Workspace::snapshotChanged, this, &TranslationDesk::survey);
    connect(&m_workspace, &Workspace::projectOpened, this, [this] {
        ++m_project;
        m_leastRevision = m_workspace.revision();
        m_panel.clear();
    });
    connect(&shell, &Shell::saved, this, [this] {
        if (keepsIds(m_workspace.root()))
            keepIdsUnseen(m_shell, m_workspace.freshSnapshot(), Keeping::Update);
    });
    connect(&panel, &TranslationsPanel::shown, this, &TranslationDesk::survey);
    connect(&panel, &TranslationsPanel::localeChosen, this, [this] { std::ignore = load(m_panel.currentLocale()); });
    connect(&panel.model(), &TranslationModel::translated, this, &TranslationDesk::translate);
}

void TranslationDesk::survey()
{
    m_isSurveyDue = m_isSurveying;
    if (m_isSurveying || !m_panel.isVisible())
        return;
    m_isSurveying = true;
    QtConcurrent::run(&m_surveyThread, surveyTranslations, m_workspace.snapshot(), m_workspace.root())
        .then(this, [this](const TranslationStatePtr &state) {
            m_isSurveying = false;
            if (state->snapshot->revision >= m_leastRevision)
                m_panel.setState(state);
            // What cannot be read is in the state already.
            std::ignore = load(m_panel.currentLocale());
            if (m_isSurveyDue)
                survey();
        });
}

Result<Done> TranslationDesk::load(const std::string &locale)
{
    const Document *file = m_workspace.document(cataloguePath(locale));
    if (locale.empty() || (file && !file->readProblem))
        return Done{};
    const Result<std::string> read = m_workspace.sideFile(cataloguePath(locale));
    return read ? Result<Done>(Done{}) : read.error();
}

bool TranslationDesk::apply(const std::string &locale, Edits edits)
{
    ProjectEdit step{{{cataloguePath(locale)}}};
    if (edits)
        step.files[0].edits = std::move(*edits);
    const Result<Done> applied = edits ? m_workspace.apply(step) : edits.error();
    if (!applied)
        m_shell.showError(applied.error().message);
    m_leastRevision = m_workspace.revision();
    // Otherwise a snapshot is on its way.
    if (m_workspace.isAnalysed())
        survey();
    return static_cast<bool>(applied);
}

void TranslationDesk::rewrite(const QString &title, const std::string &locale, const Rewrite &work,
                              const Finish &finish)
{
    if (const Result<Done> loaded = load(locale); !loaded)
        return m_shell.showError(loaded.error().message);
    const std::string path = cataloguePath(locale);
    const StoryAt story{m_workspace.freshSnapshot(), m_workspace.root()};
    runErrand(m_shell, title, [=, this, project = m_project](const Progress &progress) -> Finish {
        const Result<std::string> text = work(story, progress);
        const FileId file = story.snapshot->project.fileAt(path);
        const std::string_view before = file == kNone ? "" : story.snapshot->textOf(file);
        const auto edits = std::make_shared<Edits>(text ? Edits(lineDifferences(before, *text)) : text.error());
        return [=, this] {
            if (!*edits)
                return m_shell.showError(edits->error().message);
            if (project != m_project)
                return;
            if (const Document *now = m_workspace.document(path); !now || now->revision() > story.snapshot->revision)
                rewrite(title, locale, work, finish);
            else if (apply(locale, std::move(*edits)))
                finish();
        };
    });
}

void TranslationDesk::translate(const TranslationStatePtr &state, const std::string &locale, Index line,
                                const std::string &text)
{
    // The translation is filed under its line's id, which from now on has to last.
    if (state->settled.newText || !keepsIds(m_workspace.root()))
        keepIdsUnseen(m_shell, state->snapshot, Keeping::Create);
    const Result<Done> loaded = load(locale);
    const Result<TextEdit> edit = loaded ? translateInPo(m_workspace.text(cataloguePath(locale)), locale,
                                                         *state->snapshot, state->settled.lines, line, text)
                                         : loaded.error();
    apply(locale, edit ? Edits(std::vector{*edit}) : edit.error());
}

} // namespace branchline
