#include "app/window/shell.h"

#include "app/window/editor_tabs.h"
#include "app/window/follow_colours.h"
#include "app/window/frame.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/theme/speaker_colours.h"
#include "widgets/theme/theme.h"

#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>

namespace branchline {

Shell::Shell(QMainWindow &window, Workspace &workspace, Theme &theme, Frame &frame, EditorTabs &tabs)
    : m_window(window),
      m_workspace(workspace),
      m_colours(theme.colours()),
      m_frame(frame),
      m_tabs(tabs),
      m_errors(new NoticeBar)
{
    m_errors->setObjectName("errorBar");
    frame.addNotice(m_errors);
    connect(&workspace, &Workspace::failed, this, &Shell::showError);
    connect(&workspace, &Workspace::textChanged, m_errors, &QWidget::hide);
    connect(&workspace, &Workspace::projectOpened, this, [this] {
        m_errors->hide();
        m_counted.clear();
        setPlayTrail({});
        setPlayHeat({});
    });
    const auto recolour = [this, &theme] {
        Colours colours = sharedOut(theme.colours(), m_workspace.snapshot()->story.characters);
        if (std::exchange(m_colours, colours) != colours)
            emit coloursChanged(m_colours);
    };
    connect(&theme, &Theme::coloursChanged, this, recolour);
    connect(&workspace, &Workspace::snapshotChanged, this, recolour);
    connect(this, &Shell::editorOpened, this, [this](Editor *editor) { followColours(*this, editor); });
    connect(&tabs, &EditorTabs::editorOpened, this, &Shell::editorOpened);
    connect(&tabs, &EditorTabs::caretMoved, this, &Shell::caretMoved);
    connect(&tabs, &EditorTabs::currentFileChanged, this, [this] {
        emit currentFileChanged();
        emit caretMoved();
    });
}

std::string Shell::currentFile() const
{
    return fileOf(currentEditor());
}

Editor *Shell::currentEditor() const
{
    return m_tabs.currentEditor();
}

Offset Shell::caret() const
{
    return currentEditor() ? currentEditor()->caret() : 0;
}

Location Shell::caretIn(const Snapshot &snapshot) const
{
    return m_workspace.toSnapshot(snapshot, currentFile(), {caret(), caret()});
}

Index Shell::lineOf(const Snapshot &snapshot, Location location) const
{
    // An open editor knows its lines already. Other files seldom change, so theirs are counted once.
    const std::optional<Place> place = m_workspace.toCurrent(snapshot, location);
    if (const Editor *editor = place ? editorOf(place->path) : nullptr)
        return editor->positionOf(place->range.begin).line;
    const SourceFile &file = snapshot.project.files[location.file];
    CountedLines &counted = m_counted[file.path];
    if (counted.text != file.text)
        counted = {file.text, LineIndex(*file.text)};
    return counted.lines->lineOf(location.range.begin);
}

std::vector<Editor *> Shell::editors() const
{
    return m_tabs.editors();
}

Editor *Shell::editorOf(std::string_view path) const
{
    return m_tabs.editorOf(path);
}

std::string Shell::fileOf(const Editor *editor) const
{
    return m_tabs.fileOf(editor);
}

void Shell::showFile(std::string_view path, Focus focus)
{
    if (Editor *editor = m_tabs.showFile(path); editor && focus == Focus::Editor)
        editor->setFocus();
}

void Shell::reveal(const Place &place, Focus focus)
{
    if (currentEditor())
        emit aboutToJump({currentFile(), {caret(), caret()}});
    showFile(place.path, focus);
    if (Editor *editor = editorOf(place.path))
        editor->select(place.range);
}

void Shell::reveal(const Snapshot &snapshot, Location location, Focus focus)
{
    if (const std::optional<Place> place = m_workspace.toCurrent(snapshot, location))
        reveal(*place, focus);
}

QMenu &Shell::menu(Menu menu) const
{
    return m_frame.menu(menu);
}

QAction *Shell::addAction(Menu menu, const char *name, const QString &text, const QKeySequence &shortcut,
                          const std::function<void()> &run)
{
    QAction *action = m_frame.menu(menu).addAction(text, shortcut);
    action->setObjectName(name);
    if (run)
        connect(action, &QAction::triggered, this, run);
    return action;
}

void Shell::addToToolBar(QAction *action, bool isPrimary)
{
    m_frame.addToToolBar(action, isPrimary);
}

void Shell::setToolBarCentre(QWidget *widget)
{
    m_frame.setToolBarCentre(widget);
}

void Shell::setGraphPane(QWidget *widget)
{
    m_frame.addToPane(Frame::Pane::Graph, widget);
}

void Shell::setRightPane(QWidget *widget)
{
    m_frame.addToPane(Frame::Pane::Right, widget);
}

void Shell::addLeftPane(QWidget *widget)
{
    m_frame.addToPane(Frame::Pane::Left, widget);
}

void Shell::addEditorBar(QWidget *widget)
{
    m_frame.addToTextColumn(widget);
}

void Shell::addBottomTab(QWidget *widget)
{
    m_frame.addToPane(Frame::Pane::Bottom, widget);
}

void Shell::showPane(QWidget *widget)
{
    m_frame.showPaneOf(widget);
}

void Shell::addToStatusBar(QWidget *widget, Side side)
{
    if (side == Side::Left)
        m_window.statusBar()->addWidget(widget);
    else
        m_window.statusBar()->addPermanentWidget(widget);
}

void Shell::showMessage(const QString &message)
{
    m_window.statusBar()->showMessage(message, 5000);
}

void Shell::showError(const QString &message)
{
    m_errors->showNotice(message, {{tr("Dismiss"), [this] { m_errors->hide(); }}});
}

QString Shell::error() const
{
    return m_errors->message();
}

void Shell::setPlayTrail(PlayTrail trail)
{
    m_trail = std::move(trail);
    emit playTrailChanged();
}

void Shell::setPlayHeat(PlayHeat heat)
{
    m_heat = std::move(heat);
    emit playHeatChanged();
}

} // namespace branchline
