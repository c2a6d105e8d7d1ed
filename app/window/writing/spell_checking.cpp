#include "app/window/writing/spell_checking.h"

#include "app/window/window_state.h"
#include "app/window/writing/parts.h"
#include "core/text/unicode.h"
#include "widgets/editor/editor.h"
#include "widgets/theme/mnemonics.h"

#include <QDesktopServices>
#include <QDir>
#include <QMenu>
#include <QStandardPaths>
#include <QToolButton>
#include <QUrl>

#include "translations/translations.h"
#include <mutex>

namespace branchline {
namespace {

QString ownDictionaryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/dictionaries";
}

/// The paths of the .dic files, by names such as "en_GB".
std::map<QString, QString> installedDictionaries()
{
    QStringList folders{ownDictionaryFolder()};
    folders << qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts)
            << QCoreApplication::applicationDirPath() + "/../share/hunspell"
            << QCoreApplication::applicationDirPath() + "/../Resources/share/hunspell"
            << QDir::home().filePath("Library/Spelling");
    for (const char *name : {"hunspell", "myspell"})
        folders << QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, name,
                                             QStandardPaths::LocateDirectory);
    std::map<QString, QString> found;
    for (const QDir folder : folders) {
        for (const QFileInfo &file : folder.entryInfoList({"*.dic"}, QDir::Files)) {
            if (folder.exists(file.completeBaseName() + ".aff"))
                found.emplace(file.completeBaseName(), file.filePath());
        }
    }
    return found;
}

/// The system's language if there is a dictionary for it, and otherwise English.
QString usualLanguage(const std::map<QString, QString> &installed)
{
    const QString system = QLocale::system().name();
    for (const QString &wish :
         {system, system.section(u'_', 0, 0) + u'_', QStringLiteral("en_US"), QStringLiteral("en"), QString()}) {
        if (const auto first = installed.lower_bound(wish); first != installed.end() && first->first.startsWith(wish))
            return first->first;
    }
    return {};
}

/// A language that was typed as `en-gb` is `en_GB`.
auto dictionaryFor(const QString &language, const std::map<QString, QString> &installed)
{
    const auto plain = [](const QString &name) { return name.toLower().replace(u'-', u'_'); };
    const auto exact = installed.find(language);
    return exact != installed.end() ? exact : std::ranges::find_if(installed, [&](const auto &entry) {
        return plain(entry.first) == plain(language);
    });
}

} // namespace

Result<Done> SpellCheck::with(const Story &story, const std::function<void(Speller &)> &use) const
{
    if (dictionary.isEmpty())
        return Done{};
    // Windows share a dictionary, which is large and slow to load.
    static std::mutex lock;
    static std::map<QString, std::shared_ptr<Speller>> loaded;
    const std::scoped_lock held(lock);
    std::shared_ptr<Speller> &speller = loaded[dictionary];
    if (!speller) {
        const Result<std::shared_ptr<Speller>> fresh = Speller::load(dictionary);
        if (!fresh)
            return fresh.error();
        speller = *fresh;
    }
    speller->setOwnWords(words, story);
    use(*speller);
    return Done{};
}

std::optional<Advice> SpellCheck::adviceAt(const Snapshot &snapshot, FileId file, Offset offset) const
{
    constexpr qsizetype mostSuggestions = 5;
    std::optional<Advice> advice;
    const Result<Done> checked = with(snapshot.story, [&](Speller &speller) {
        const std::vector<Range> found = misspellingsIn(snapshot, {file, {offset, offset}}, speller);
        if (found.empty())
            return;
        const QString word = toQString(snapshot.textOf({file, found.front()}));
        advice = {found.front(), Spelling::tr("“%1” is not in the dictionary.").arg(word)};
        for (const QString &suggestion : speller.suggestions(word).mid(0, mostSuggestions))
            advice->fixes.push_back(
                {suggestion, {{{snapshot.project.files[file].path, {{found.front(), suggestion.toStdString()}}}}}});
        if (const Result<ProjectEdit> edit = addWord(listText, word))
            advice->fixes.push_back({Spelling::tr("Add to the word list"), *edit});
    });
    return checked ? advice : std::nullopt;
}

Spelling::Spelling(Shell &shell)
    : QObject(&shell), m_shell(shell), m_marking(shell, Job::Text::Recent), m_finding(shell, Job::Text::Current)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &Spelling::mark);

    Workspace *workspace = &shell.workspace();
    connect(workspace, &Workspace::projectOpened, this, [this] {
        m_lastProblem.clear();
        readSettings();
    });
    connect(workspace, &Workspace::textChanged, this,
            [this](const std::string &path, const std::vector<TextEdit> &edits, bool isTyped) {
                m_typedTo = isTyped ? edits.back().range.begin + sizeOf(edits.back().text) : kNone;
                if (path == kWordListFile)
                    readSettings();
            });
    connect(workspace, &Workspace::snapshotChanged, this, &Spelling::markSoon);
    connect(&shell, &Shell::caretMoved, this, [this] {
        if (m_typedTo != kNone && m_shell.caret() != m_typedTo) {
            m_typedTo = kNone;
            markSoon();
        }
    });
    connect(&shell, &Shell::currentFileChanged, this, &Spelling::markSoon);
    connect(&shell, &Shell::editorOpened, this,
            [this](Editor *editor) { connect(editor, &Editor::viewMoved, this, &Spelling::markSoon); });
}

void Spelling::addCommands()
{
    constexpr auto edit = Shell::Menu::Edit;
    m_shell.menu(edit).addSeparator();
    m_isOn = m_shell.addAction(edit, "checkSpelling", tr("Check &Spelling"), {}, [this] {
        WindowState().setValue("checksSpelling", m_isOn->isChecked());
        readSettings();
    });
    m_isOn->setCheckable(true);
    const QVariant wasOn = WindowState().value("checksSpelling");
    m_isOn->setChecked(!wasOn.isValid() || wasOn.toBool());
    m_shell.addAction(edit, "nextMisspelling", tr("Next &Misspelling"), {"F7"}, [this] { findNext(); });
    m_languages = m_shell.menu(edit).addMenu(tr("Spelling &Language"));
    m_languages->setObjectName("spellingLanguages");
    connect(m_languages, &QMenu::aboutToShow, this, &Spelling::fillLanguages);

    m_button = new QToolButton;
    m_button->setObjectName("spellingButton");
    m_button->setToolTip(tr("Spelling language"));
    m_button->setAccessibleDescription(m_button->toolTip());
    m_button->setMenu(m_languages);
    m_button->setPopupMode(QToolButton::InstantPopup);
    m_shell.addToStatusBar(m_button, Shell::Side::Right);
    m_button->setText(tr("Spelling off"));
}

void Spelling::readSettings()
{
    const Result<std::string> text = m_shell.workspace().sideFile(kWordListFile);
    const Result<WordList> list = text ? readWordList(*text) : text.error();
    const std::map<QString, QString> installed = installedDictionaries();
    m_language = list && !list->language.isEmpty() ? list->language : usualLanguage(installed);
    const auto found = dictionaryFor(m_language, installed);
    if (found != installed.end())
        m_language = found->first;
    m_check = {m_isOn->isChecked() && found != installed.end() ? found->second : QString(),
               list ? list->words : QStringList(), text ? *text : std::string()};
    if (!list)
        complain(list.error().message);
    const QString label = !m_isOn->isChecked()       ? tr("Spelling off")
                          : found != installed.end() ? nameOfLanguage(m_language)
                          : m_language.isEmpty()     ? tr("No dictionary")
                                                     : tr("No dictionary for %1").arg(m_language);
    m_button->setText(literalLabel(label));
    fillLanguages();
    markSoon();
}

void Spelling::fillLanguages()
{
    // Later, since one of them may be running.
    for (QAction *old : m_languages->actions()) {
        m_languages->removeAction(old);
        old->setObjectName({});
        old->deleteLater();
    }
    for (const auto &entry : installedDictionaries()) {
        const QString language = entry.first;
        QAction *action = m_languages->addAction(
            literalLabel(QStringLiteral("%1 (%2)").arg(nameOfLanguage(language), language)), this, [this, language] {
                const Result<ProjectEdit> edit = chooseLanguage(m_check.listText, language);
                if (!edit)
                    m_shell.showError(edit.error().message);
                else if (applyOrComplain(m_shell, *edit) && !m_isOn->isChecked())
                    m_isOn->trigger();
            });
        action->setObjectName("spelling-" + language);
        action->setCheckable(true);
        action->setChecked(language == m_language);
    }
    m_languages->addSeparator();
    m_languages
        ->addAction(tr("Open the Folder for More Dictionaries"), this,
                    [] {
                        QDir().mkpath(ownDictionaryFolder());
                        QDesktopServices::openUrl(QUrl::fromLocalFile(ownDictionaryFolder()));
                    })
        ->setObjectName("dictionaryFolder");
}

void Spelling::markSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void Spelling::mark()
{
    if (m_marking.isBusy())
        return markSoon();
    m_marking.run(
        [check = m_check](const Situation &at) -> Result<std::vector<Range>> {
            std::vector<Range> found;
            const auto look = [&](Speller &speller) {
                found = misspellingsIn(*at.snapshot, {at.file, at.view}, speller);
            };
            if (const Result<Done> checked = at.file == kNone ? Done{} : check.with(at.snapshot->story, look); !checked)
                return checked.error();
            return found;
        },
        [this](const Situation &at, const Result<std::vector<Range>> &found) {
            if (!found)
                return complain(found.error().message);
            const Workspace &workspace = m_shell.workspace();
            const std::optional<Place> file = workspace.toCurrent(*at.snapshot, {at.file});
            Editor *editor = file ? m_shell.editorOf(file->path) : nullptr;
            if (!editor)
                return;
            std::vector<Range> marks;
            for (const Range word : *found) {
                // A word that has grown since is not the one that was judged.
                const Range now = workspace.toCurrent(*at.snapshot, {at.file, word})->range;
                if (!now.touches(m_typedTo) && !(word.touches(at.caret) && !workspace.isAnalysed()))
                    marks.push_back(now);
            }
            editor->setMarks(Mark::Misspelt, std::move(marks));
        });
}

void Spelling::findNext()
{
    if (m_check.dictionary.isEmpty())
        return m_shell.showError(tr("Spelling is not checked. Choose a language under Edit, Spelling Language."));
    m_finding.run(
        [check = m_check](const Situation &at) -> Result<std::optional<Location>> {
            std::optional<Location> found;
            const Result<Done> checked = check.with(at.snapshot->story, [&](Speller &speller) {
                found = nextMisspelling(*at.snapshot, at.file, at.selection.end, speller, at.cancelled);
            });
            if (!checked)
                return checked.error();
            return found;
        },
        [this](const Situation &at, const Result<std::optional<Location>> &found) {
            if (!found)
                return m_shell.showError(found.error().message);
            if (!*found)
                return m_shell.showMessage(tr("No word of the story is misspelt."));
            m_shell.reveal(*at.snapshot, **found);
            onFound();
        });
}

/// Once, and not again at every key.
void Spelling::complain(const QString &problem)
{
    if (std::exchange(m_lastProblem, problem) != problem)
        QMetaObject::invokeMethod(this, [this, problem] { m_shell.showError(problem); }, Qt::QueuedConnection);
}

} // namespace branchline
