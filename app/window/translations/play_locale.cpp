#include "app/window/translations/play_locale.h"

#include "app/window/errands.h"
#include "app/window/shell.h"
#include "core/exchange/edition.h"
#include "core/text/unicode.h"
#include "widgets/playtest/playtest.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QtConcurrentRun>

namespace branchline {
namespace {

/// Up to this size a story is translated at once, so that a key press never shows the source for a moment.
constexpr std::size_t kMostStepsAtOnce = 5'000;

class PlayLocale : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(PlayLocale)
public:
    explicit PlayLocale(Shell &shell)
        : QObject(&shell),
          m_shell(shell),
          m_playtest(*shell.findChild<Playtest *>()),
          m_menu(*shell.menu(Shell::Menu::Play).addMenu(tr("Play &in Locale")))
    {
        m_menu.setObjectName("playLocale");
        connect(&m_menu, &QMenu::aboutToShow, this, &PlayLocale::listLocales);
        connect(&shell.workspace(), &Workspace::projectOpened, this, [this] {
            m_locale.clear();
            ++m_choice;
        });
        connect(&shell.workspace(), &Workspace::snapshotChanged, this, &PlayLocale::translate);
    }

private:
    using EditionPtr = std::shared_ptr<const Result<Edition>>;

    void listLocales()
    {
        qDeleteAll(m_choices.actions());
        const auto add = [this](const QString &text, const std::string &locale) {
            QAction *action = m_menu.addAction(text, this, [this, locale] { choose(locale); });
            action->setCheckable(true);
            action->setChecked(locale == m_locale);
            m_choices.addAction(action);
        };
        add(tr("&Source"), {});
        for (const std::string &locale : localesOf(*m_shell.workspace().freshSnapshot(), m_shell.workspace().root()))
            add(toQString(locale), locale);
        add(tr("&Pseudo-locale (Overlong Text)"), std::string(kPseudoLocale));
    }

    [[nodiscard]] bool isSmall() const { return m_playtest.snapshot()->story.steps.size() <= kMostStepsAtOnce; }

    /// What any thread may call to translate the story as it is now.
    [[nodiscard]] auto workFor(const std::string &locale) const
    {
        return [snapshot = m_playtest.snapshot(), root = m_shell.workspace().root(), locale] {
            return std::make_shared<const Result<Edition>>(editionOf(snapshot, root, locale));
        };
    }

    void choose(const std::string &locale)
    {
        const int choice = ++m_choice;
        if (locale.empty() || isSmall()) {
            m_locale = locale;
            return locale.empty() ? m_playtest.setTranslation({}) : translate();
        }
        // The first time takes longest, as the translations have to be read.
        const auto finish = [this, choice, locale, snapshot = m_playtest.snapshot()](const EditionPtr &edition) {
            if (choice != m_choice)
                return;
            m_locale = locale;
            snapshot == m_playtest.snapshot() ? show(*edition) : translate();
        };
        runErrand(m_shell, tr("Translating the playtest…"),
                  [finish, work = workFor(locale)](const Progress &progress) -> Finish {
                      const EditionPtr edition = work();
                      progress(1);
                      return [finish, edition] { finish(edition); };
                  });
    }

    void translate()
    {
        if (m_locale.empty() || m_isBusy)
            return;
        if (isSmall())
            return show(*workFor(m_locale)());
        m_isBusy = true;
        QtConcurrent::run(&m_thread, workFor(m_locale))
            .then(this, [this, snapshot = m_playtest.snapshot(), locale = m_locale](const EditionPtr &edition) {
                m_isBusy = false;
                snapshot == m_playtest.snapshot() && locale == m_locale ? show(*edition) : translate();
            });
    }

    void show(const Result<Edition> &edition)
    {
        if (edition)
            return m_playtest.setTranslation(edition->story);
        m_locale.clear();
        m_playtest.setTranslation({});
        m_shell.showError(tr("The playtest is back in the source. %1").arg(edition.error().message));
    }

    Shell &m_shell;
    Playtest &m_playtest;
    QMenu &m_menu;
    QActionGroup m_choices{nullptr};
    /// Empty for the source.
    std::string m_locale;
    /// Counts the choices, so that one which is still being worked on gives way to a later one.
    int m_choice = 0;
    bool m_isBusy = false;
    QThreadPool m_thread;
};

} // namespace

void addPlayLocale(Shell &shell)
{
    new PlayLocale(shell);
}

} // namespace branchline
