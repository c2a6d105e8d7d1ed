#include "app/window/errands.h"
#include "app/window/graph/authoring.h"
#include "core/story/lookup.h"
#include "core/text/unicode.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QRadioButton>

#include <numeric>

namespace branchline {
namespace {

using Section = GraphTools::Section;
using Fate = LinksIn::Fate;

constexpr qsizetype kMostDifferences = 3;
constexpr std::size_t kManyNodes = 500;
constexpr qsizetype kManyCharacters = 300'000;

/// The commands for whole nodes, however many are selected.
class SelectionCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(GraphSelection)
public:
    explicit SelectionCommands(GraphTools &tools) : QObject(&tools), m_tools(tools)
    {
        const auto hasNodes = [this] { return m_tools.isOnNode() || m_tools.isOn(Card::Kind::Group); };
        const auto add = [&](const char *name, const QString &text, const QKeySequence &key,
                             std::function<bool()> applies, void (SelectionCommands::*run)()) {
            tools.add({Section::Clipboard, name, text, {key}, std::move(applies), [this, run] { (this->*run)(); }});
        };
        add("graphCut", tr("Cu&t"), QKeySequence::Cut, hasNodes, &SelectionCommands::cut);
        add("graphCopy", tr("&Copy"), QKeySequence::Copy, hasNodes, &SelectionCommands::copy);
        add(
            "graphPaste", tr("&Paste"), QKeySequence::Paste, [this] { return fileOf(m_tools.map()) != kNone; },
            &SelectionCommands::paste);
        add("graphDuplicate", tr("Dup&licate"), QKeySequence("Ctrl+D"), hasNodes, &SelectionCommands::duplicate);
        add("graphDelete", tr("&Delete Node"), QKeySequence::Delete, hasNodes, &SelectionCommands::remove);
        add(
            "graphSelectAll", tr("Select &All"), QKeySequence::SelectAll,
            [this] { return !m_tools.map().cards.empty(); }, &SelectionCommands::selectAll);
    }

private:
    void selectAll()
    {
        std::vector<CardId> all(m_tools.map().cards.size());
        std::iota(all.begin(), all.end(), 0);
        m_tools.view.selectCards(all);
    }

    void copy()
    {
        m_clipping = {m_tools.map().snapshot, selectedNodes(m_tools)};
        m_clippedText = toQString(textOf(m_clipping));
        QGuiApplication::clipboard()->setText(m_clippedText);
    }

    /// The links stay, so that pasting mends them.
    void cut()
    {
        copy();
        erase(m_tools.view.map(), m_clipping.nodes, {Fate::Keep});
    }

    void paste()
    {
        const StoryMapPtr map = m_tools.view.map();
        const QString text = QGuiApplication::clipboard()->text();
        const bool follows = m_tools.isOnNode() && map->snapshot->story.fileOf(m_tools.card()->node) == fileOf(*map);
        const NodeId after = follows ? m_tools.card()->node : kNone;
        make(text.size() > kManyCharacters, [=, own = m_clipping, ownText = m_clippedText]() -> Result<Pasted> {
            // Some clipboards change line ends.
            const bool isOurs = own.snapshot && text.simplified() == ownText.simplified();
            const Clipping clipping = isOurs ? own : clippingOf(text.toStdString(), map->snapshot->settings.syntax);
            return clipping.nodes.empty() ? Pasted() : pasteNodes(*map->snapshot, clipping, fileOf(*map), after);
        });
    }

    void duplicate()
    {
        const std::vector<NodeId> nodes = selectedNodes(m_tools);
        make(nodes.size() > kManyNodes,
             [nodes, story = m_tools.map().snapshot] { return duplicateNodes(*story, nodes); });
    }

    void make(bool takesLong, const std::function<Result<Pasted>()> &copies)
    {
        if (!takesLong)
            return put(copies());
        runErrand(m_tools.shell, tr("Copying nodes…"),
                  [=, this, before = m_tools.view.map()](const Progress &progress) {
                      const auto made = std::make_shared<const Result<Pasted>>(copies());
                      progress(1);
                      return Finish([=, this] {
                          const bool isAsItWas = m_tools.view.map() && m_tools.map().snapshot == before->snapshot &&
                                                 m_tools.map().view == before->view;
                          isAsItWas ? put(*made) : put(changedMeanwhile());
                      });
                  });
    }

    void selectCopies(const std::set<std::string> &names)
    {
        std::vector<CardId> copies;
        for (CardId card = 0; card < m_tools.map().cards.size(); ++card) {
            if (names.contains(m_tools.map().cards[card].key))
                copies.push_back(card);
        }
        m_tools.view.selectCards(copies);
        m_tools.view.reveal(m_tools.cursor());
    }

    void put(const Result<Pasted> &pasted)
    {
        if (pasted && pasted->names.empty())
            return m_tools.shell.showMessage(tr("There are no nodes on the clipboard."));
        if (!m_tools.report(pasted ? perform(m_tools, pasted->edit) : pasted.error()))
            return;
        m_tools.feed.endFocus([this, names = pasted->names] { selectCopies({names.begin(), names.end()}); });

        QStringList differences;
        for (const Difference &difference : pasted->differences)
            differences << difference.message;
        differences.removeDuplicates();
        if (const int more = static_cast<int>(differences.size() - kMostDifferences); more > 0)
            differences = differences.first(kMostDifferences) << tr("And %n more.", nullptr, more);
        if (!differences.isEmpty())
            m_tools.shell.showError(
                tr("Pasted, but not everything can be said in this dialect. %1").arg(differences.join(' ')));
    }

    void remove()
    {
        const StoryMapPtr map = m_tools.view.map();
        const std::vector<NodeId> nodes = selectedNodes(m_tools);
        const std::size_t count = linksInto(*map->snapshot, nodes).size();
        const std::optional<LinksIn> links =
            count == 0 ? LinksIn{} : askAboutLinks(*map, nodes, static_cast<int>(count));
        if (links)
            erase(map, nodes, *links);
    }

    void erase(const StoryMapPtr &map, const std::vector<NodeId> &nodes, LinksIn links)
    {
        if (map->snapshot->revision != m_tools.shell.workspace().revision()) {
            m_tools.report(changedMeanwhile());
            return;
        }
        const Story &story = map->snapshot->story;

        m_tools.report(perform(m_tools, deleteNodes(*map->snapshot, nodes, links), [&](FileArrangement &file) {
            for (const NodeId node : nodes)
                file.removeNode(qualifiedName(story, node, map->conversation));
        }));
        m_tools.view.select({});
    }

    [[nodiscard]] std::optional<LinksIn> askAboutLinks(const StoryMap &map, const std::vector<NodeId> &nodes,
                                                       int count) const
    {
        const Story &story = map.snapshot->story;
        QDialog dialog(&m_tools.shell.window());
        dialog.setWindowTitle(tr("Delete %n Node(s)", nullptr, static_cast<int>(nodes.size())));
        auto *column = new QVBoxLayout(&dialog);
        column->addWidget(new QLabel(tr("%n link(s) lead here. What should become of them?", nullptr, count)));
        QButtonGroup fates;
        const auto offer = [&](Fate fate, const QString &text, bool isPossible) {
            auto *button = new QRadioButton(text);
            button->setEnabled(isPossible);
            fates.addButton(button, static_cast<int>(fate));
            column->addWidget(button);
        };
        QStringList others = targetNames(map);
        QSet<QString> deleted;
        for (const NodeId node : nodes)
            deleted << toQString(qualifiedName(story, node, map.conversation));
        others.removeIf([&](const QString &name) { return deleted.contains(name); });

        offer(Fate::Remove, tr("&Remove them"), true);
        offer(Fate::Bypass, tr("Lead them &on to what came next"), canBypass(*map.snapshot, nodes));
        offer(Fate::End, tr("&End the conversation there"), true);
        offer(Fate::Keep, tr("&Keep them, to mend later"), true);
        offer(Fate::Redirect, tr("Lead them to &another node:"), !others.isEmpty());
        fates.buttons().front()->setChecked(true);
        auto *target = new QComboBox;
        target->setAccessibleName(tr("The other node"));
        target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        target->addItems(others);
        column->addWidget(target);
        connect(target, &QComboBox::activated, &dialog, [&] { fates.buttons().back()->setChecked(true); });
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(tr("&Delete"), QDialogButtonBox::AcceptRole)->setDefault(true);
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        if (dialog.exec() != QDialog::Accepted)
            return {};
        const auto fate = static_cast<Fate>(fates.checkedId());
        return LinksIn{fate, fate == Fate::Redirect
                                 ? findNode(story, target->currentText().toStdString(), map.conversation)
                                 : kNone};
    }

    GraphTools &m_tools;
    Clipping m_clipping;
    QString m_clippedText;
};

} // namespace

void addSelectionCommands(GraphTools &tools)
{
    new SelectionCommands(tools);
}

} // namespace branchline
