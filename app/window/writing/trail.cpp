#include "app/window/writing/parts.h"
#include "widgets/editor/editor.h"

#include <QAction>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace branchline {
namespace {

/// The places that jumps have left, for Back and Forward. They move with the text.
class Trail : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Trail)
public:
    explicit Trail(Shell &shell) : QObject(&shell), m_shell(shell)
    {
        m_back.action = shell.addAction(Shell::Menu::Story, "goBack", tr("&Back"), QKeySequence::Back,
                                        [this] { go(m_back, m_forward); });
        m_forward.action = shell.addAction(Shell::Menu::Story, "goForward", tr("F&orward"), QKeySequence::Forward,
                                           [this] { go(m_forward, m_back); });
        connect(&shell, &Shell::aboutToJump, this, &Trail::remember);
        connect(&shell, &Shell::editorOpened, this,
                [this](Editor *editor) { editor->viewport()->installEventFilter(this); });

        Workspace *workspace = &shell.workspace();
        connect(workspace, &Workspace::projectOpened, this, [this] { keep([](Place &) { return false; }); });
        connect(workspace, &Workspace::fileRemoved, this,
                [this](const std::string &path) { keep([&](Place &place) { return place.path != path; }); });
        connect(workspace, &Workspace::fileRenamed, this, [this](const std::string &from, const std::string &to) {
            keep([&](Place &place) {
                place.path = place.path == from ? to : place.path;
                return true;
            });
        });
        connect(workspace, &Workspace::textChanged, this,
                [this](const std::string &path, const std::vector<TextEdit> &edits) {
                    keep([&](Place &place) {
                        for (const TextEdit &edit : place.path == path ? std::span(edits) : std::span<const TextEdit>())
                            place.range = Shift::of(edit).map(place.range);
                        return true;
                    });
                });
        showState();
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const auto button =
            event->type() == QEvent::MouseButtonPress ? static_cast<QMouseEvent *>(event)->button() : Qt::NoButton;
        if (button != Qt::BackButton && button != Qt::ForwardButton)
            return false;
        (button == Qt::BackButton ? m_back : m_forward).action->trigger();
        return true;
    }

private:
    struct Side {
        std::vector<Place> places;
        QAction *action = nullptr;
    };

    void remember(const Place &from)
    {
        constexpr std::size_t most = 50;
        if (m_isTravelling)
            return;
        if (m_back.places.empty() || m_back.places.back() != from)
            m_back.places.push_back(from);
        if (m_back.places.size() > most)
            m_back.places.erase(m_back.places.begin());
        m_forward.places.clear();
        showState();
    }

    void go(Side &from, Side &to)
    {
        const Place here{m_shell.currentFile(), {m_shell.caret(), m_shell.caret()}};
        while (!from.places.empty() && from.places.back() == here)
            from.places.pop_back();
        if (!from.places.empty()) {
            const QScopedValueRollback travelling(m_isTravelling, true);
            if (m_shell.currentEditor())
                to.places.push_back(here);
            m_shell.reveal(from.places.back());
            from.places.pop_back();
        }
        showState();
    }

    /// `update` may change a place, and gives whether it stays.
    void keep(const std::function<bool(Place &)> &update)
    {
        for (Side *side : {&m_back, &m_forward}) {
            for (auto place = side->places.begin(); place != side->places.end();)
                place = update(*place) ? place + 1 : side->places.erase(place);
        }
        showState();
    }

    void showState() const
    {
        for (const Side *side : {&m_back, &m_forward})
            side->action->setEnabled(!side->places.empty());
    }

    Shell &m_shell;
    Side m_back;
    Side m_forward;
    bool m_isTravelling = false;
};

} // namespace

void addTrail(Shell &shell)
{
    new Trail(shell);
}

} // namespace branchline
