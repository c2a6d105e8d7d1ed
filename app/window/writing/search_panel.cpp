#include "app/window/writing/search_panel.h"

#include "app/window/writing/parts.h"
#include "core/story/lookup.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"
#include "widgets/writing/pick_list.h"
#include "widgets/writing/search_fields.h"

#include <QBoxLayout>
#include <QToolButton>

namespace branchline {
namespace {

constexpr std::size_t kMostListed = 20'000;

using Part = SearchFields::Part;

/// They must come file by file.
template <typename Hit>
void numberLines(const Snapshot &snapshot, std::vector<Hit> &hits)
{
    std::optional<LineIndex> lines;
    FileId file = kNone;
    for (Hit &hit : hits) {
        if (std::exchange(file, hit.location.file) != hit.location.file)
            lines.emplace(snapshot.textOf(file));
        hit.line = lines->lineOf(hit.location.range.begin);
    }
}

} // namespace

Result<std::vector<FileMatches>> matchesOf(const Situation &at, const TextQuery &query, bool isInFile)
{
    if (isInFile && at.file == kNone)
        return std::vector<FileMatches>();
    return findText(*at.snapshot, query, {.file = isInFile ? at.file : kNone, .cancelled = at.cancelled});
}

void applyReplacing(Shell &shell, const Result<Replacing> &made)
{
    if (!made)
        shell.showError(made.error().message);
    else if (applyOrComplain(shell, made->edit))
        shell.showMessage(SearchPanel::tr("Replaced %Ln match(es).", nullptr, static_cast<int>(made->count)));
}

SearchPanel::SearchPanel(Shell &shell)
    : QObject(&shell),
      m_shell(shell),
      m_job(shell, Job::Text::Current),
      m_page(new QWidget),
      m_fields(new SearchFields("search", Qt::Horizontal)),
      m_inFile(m_fields->addButton(Part::Find, "InFile", tr("This file"))),
      m_list(new PickList(tr("Search results")))
{
    m_page->setWindowTitle(tr("Search"));
    m_list->setObjectName("searchResults");
    auto *column = new QVBoxLayout(m_page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_fields);
    column->addWidget(m_list, 1);
    m_list->setMinimumHeight(m_list->heightFor(1));
    shell.addBottomTab(m_page);
    followColours(shell, m_list);

    m_inFile->setCheckable(true);
    connect(m_inFile, &QToolButton::toggled, this, &SearchPanel::search);
    connect(m_fields->addButton(Part::Replace, "ReplaceAll", tr("Replace All")), &QToolButton::clicked, this,
            &SearchPanel::replace);
    connect(m_fields, &SearchFields::changed, this, [this] {
        if (std::exchange(m_tickedText, m_fields->query().text) != m_fields->query().text)
            m_unticked.clear();
        search();
    });
    connect(m_fields, &SearchFields::escaped, this, [this] { m_shell.showFile(m_shell.currentFile()); });
    connect(m_fields, &SearchFields::entered, this, [this] {
        m_showsMatches ? m_job.finishNow() : search();
        m_list->setFocus();
        m_list->setCurrentRow(0);
    });
    connect(m_list, &PickList::chosen, this, [this](int row) { m_shell.reveal(*m_snapshot, m_hits[row].location); });
    connect(m_list, &PickList::tickToggled, this, [this](int row) {
        const Location place = m_hits[row].location;
        if (m_ticked && m_ticked != m_snapshot)
            return;
        m_ticked = m_snapshot;
        if (const std::pair key(m_snapshot->project.files[place.file].path, place.range.begin);
            m_unticked.erase(key) == 0)
            m_unticked.insert(key);
        m_list->viewport()->update();
    });

    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        if (m_showsMatches && !m_job.isBusy())
            search();
    });
    const auto refresh = [this] {
        if (m_showsMatches && !m_fields->query().text.isEmpty())
            m_delay.start();
    };
    connect(&shell.workspace(), &Workspace::snapshotChanged, this, refresh);
    connect(&shell, &Shell::currentFileChanged, this, refresh);
    connect(&shell.workspace(), &Workspace::projectOpened, this, [this] {
        m_unticked.clear();
        show({}, {}, m_showsMatches);
    });
}

void SearchPanel::addCommands()
{
    m_shell.addAction(Shell::Menu::Edit, "findInProject", tr("Find in Pro&ject…"), {"Ctrl+Shift+F"},
                      [this] { open(false); });
    m_shell.addAction(Shell::Menu::Edit, "replaceInProject", tr("Replace in Project…"), {"Ctrl+Shift+H"},
                      [this] { open(true); });
}

void SearchPanel::open(bool isReplacing)
{
    m_shell.showPane(m_page);
    m_inFile->setChecked(false);
    m_fields->setReplacing(isReplacing);
    m_fields->begin(selectedPhrase(m_shell));
    search();
}

void SearchPanel::previewInFile(const TextQuery &query)
{
    m_shell.showPane(m_page);
    m_inFile->setChecked(true);
    m_fields->setReplacing(true);
    m_fields->setQuery(query);
    search();
}

void SearchPanel::search()
{
    m_showsMatches = true;
    m_job.run(
        [query = m_fields->query(), isInFile = m_inFile->isChecked()](const Situation &at) {
            const Result<std::vector<FileMatches>> found = matchesOf(at, query, isInFile);
            if (!found || query.text.isEmpty())
                return Results{.summary = found ? QString() : found.error().message};
            Results results{.count = countOf(*found)};
            results.summary = tr("%Ln match(es)", nullptr, static_cast<int>(results.count));
            if (found->size() > 1)
                results.summary =
                    tr("%1 in %Ln file(s)", nullptr, static_cast<int>(found->size())).arg(results.summary);
            for (const FileMatches &file : *found) {
                for (const TextEdit &match :
                     std::span(file.matches).first(std::min(file.matches.size(), kMostListed - results.hits.size())))
                    results.hits.push_back({{file.file, match.range}, 0, match.text});
            }
            numberLines(*at.snapshot, results.hits);
            return results;
        },
        [this](const Situation &at, Results results) { show(at, std::move(results), true); });
}

void SearchPanel::showReferences(const SymbolFinder &find)
{
    m_job.run(
        [find](const Situation &at) -> std::optional<Results> {
            const std::optional<Symbol> symbol = find(at);
            if (!symbol)
                return std::nullopt;
            const std::vector<Mention> mentions = referencesTo(*at.snapshot, *symbol);
            Results results{.count = mentions.size()};
            results.summary = tr("The %1 “%2” is named in %Ln place(s)", nullptr, static_cast<int>(results.count))
                                  .arg(kindOf(*at.snapshot, *symbol), toQString(nameOf(at.snapshot->story, *symbol)));
            for (const Mention &mention : std::span(mentions).first(std::min(mentions.size(), kMostListed)))
                results.hits.push_back({mention.location});
            numberLines(*at.snapshot, results.hits);
            return results;
        },
        [this](const Situation &at, std::optional<Results> results) {
            if (!results)
                return m_shell.showMessage(tr("Put the caret on the name of a node, speaker, variable or move."));
            {
                const QSignalBlocker noSearch(m_fields);
                m_fields->setQuery({});
                m_fields->setReplacing(false);
            }
            show(at, std::move(*results), false);
            m_shell.showPane(m_page);
            m_list->setFocus();
            m_list->setCurrentRow(0);
        });
}

void SearchPanel::show(const Situation &at, Results results, bool areMatches)
{
    carryTicksTo(at.snapshot);
    m_list->setRows(std::min(m_list->count(), static_cast<int>(results.hits.size())), [](int) { return PickRow(); });
    m_showsMatches = areMatches;
    m_hits = std::move(results.hits);
    m_snapshot = m_hits.empty() ? nullptr : at.snapshot;
    m_fields->setStatus(
        results.count > m_hits.size()
            ? tr("%1; the first %2 are listed").arg(results.summary, QLocale().toString(static_cast<int>(kMostListed)))
            : results.summary);
    m_list->setRows(static_cast<int>(m_hits.size()), [this](int index) {
        const Hit &hit = m_hits[index];
        const std::string &path = m_snapshot->project.files[hit.location.file].path;
        const Excerpt excerpt = excerptOf(m_snapshot->textOf(hit.location.file), hit.location.range);
        PickRow row{.text = excerpt.before, .match = excerpt.match, .after = excerpt.after};
        if (const NodeId node = nodeAt(m_snapshot->story, hit.location.file, hit.location.range.begin); node != kNone)
            row.detail = toQString(m_snapshot->story.nodes[node].name) + QStringLiteral(" · ");
        row.detail += toQString(path) + u':' + QString::number(hit.line);
        if (m_showsMatches && m_fields->isReplacing()) {
            row.replacement = toQString(hit.replacement).remove(u'\r').replace(u'\n', u'↵');
            row.isTicked = !m_unticked.contains({path, hit.location.range.begin});
        }
        return row;
    });
}

void SearchPanel::carryTicksTo(const SnapshotPtr &current)
{
    for (const auto &[path, begin] : std::exchange(m_unticked, {})) {
        if (const auto now = m_shell.workspace().toCurrent(*m_ticked, {m_ticked->project.fileAt(path), {begin, begin}}))
            m_unticked.emplace(now->path, now->range.begin);
    }
    m_ticked = m_unticked.empty() ? nullptr : current;
}

void SearchPanel::replace()
{
    carryTicksTo(m_shell.workspace().freshSnapshot());
    m_job.run(
        [query = m_fields->query(), isInFile = m_inFile->isChecked(),
         unticked = m_unticked](const Situation &at) -> Result<Replacing> {
            Result<std::vector<FileMatches>> found = matchesOf(at, query, isInFile);
            if (!found)
                return found.error();
            for (FileMatches &file : *found) {
                const std::string &path = at.snapshot->project.files[file.file].path;
                std::erase_if(file.matches, [&](const TextEdit &match) {
                    return !unticked.empty() && unticked.contains({path, match.range.begin});
                });
            }
            return Replacing{replaceAll(*at.snapshot, *found), countOf(*found)};
        },
        [this](const Situation &at, const Result<Replacing> &made) {
            if (m_ticked && m_ticked != at.snapshot)
                return replace();
            applyReplacing(m_shell, made);
        });
}

} // namespace branchline
