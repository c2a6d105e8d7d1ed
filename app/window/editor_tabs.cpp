#include "app/window/editor_tabs.h"

#include "core/text/unicode.h"
#include "widgets/editor/editor.h"
#include "widgets/theme/mnemonics.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QTabBar>
#include <QTextDocument>
#include <QToolButton>

namespace branchline {

EditorTabs::EditorTabs(Workspace &workspace) : m_workspace(workspace)
{
    setMovable(true);
    setMinimumWidth(240);
    tabBar()->setAccessibleName(tr("Open files"));
    tabBar()->setFocusPolicy(Qt::NoFocus);

    connect(this, &QTabWidget::currentChanged, this, [this] {
        m_workspace.setCurrentFile(fileOf(currentEditor()));
        showProblems();
        emit currentFileChanged();
    });
    connect(this, &QTabWidget::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            QMetaObject::invokeMethod(widget(index), qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    });
    connect(&workspace, &Workspace::projectOpened, this, [this] {
        {
            const QSignalBlocker noneComesToTheFront(this);
            m_files.clear();
            while (count() > 0)
                delete widget(0);
        }
        emit currentFileChanged();
    });
    connect(&workspace, &Workspace::textChanged, this,
            [this](const std::string &path, const std::vector<TextEdit> &edits, bool isTyped) {
                if (Editor *editor = editorOf(path); editor && !isTyped)
                    editor->mirror(edits, [&] { return m_workspace.text(path); });
                showState(path);
            });
    connect(&workspace, &Workspace::fileStateChanged, this, &EditorTabs::showState);
    connect(&workspace, &Workspace::fileRemoved, this, &EditorTabs::closeFile);
    connect(&workspace, &Workspace::fileRenamed, this, [this](const std::string &from, const std::string &to) {
        const Editor *editor = editorOf(from);
        if (!editor)
            return;
        m_files[editor] = to;
        showState(to);
        if (editor == currentEditor())
            QMetaObject::invokeMethod(this, &EditorTabs::currentFileChanged, Qt::QueuedConnection);
    });
    connect(&workspace, &Workspace::snapshotChanged, this, &EditorTabs::showProblems);
}

Editor *EditorTabs::showFile(std::string_view path)
{
    const Document *document = m_workspace.document(path);
    if (!document)
        return nullptr;
    Editor *editor = editorOf(path);
    if (!editor)
        editor = open(*document);
    setCurrentWidget(editor);
    return editor;
}

void EditorTabs::closeFile(std::string_view path)
{
    Editor *editor = editorOf(path);
    if (!editor)
        return;
    const bool hadFocus = editor->hasFocus();
    m_files.erase(editor);
    removeTab(indexOf(editor));
    delete editor;
    if (hadFocus && currentEditor())
        currentEditor()->setFocus();
}

Editor *EditorTabs::currentEditor() const
{
    return qobject_cast<Editor *>(currentWidget());
}

std::vector<Editor *> EditorTabs::editors() const
{
    std::vector<Editor *> all;
    all.reserve(count());
    for (int index = 0; index < count(); ++index)
        all.push_back(qobject_cast<Editor *>(widget(index)));
    return all;
}

Editor *EditorTabs::editorOf(std::string_view path) const
{
    const auto found = std::ranges::find_if(m_files, [&](const auto &entry) { return entry.second == path; });
    return found == m_files.end() ? nullptr : const_cast<Editor *>(found->first);
}

std::string EditorTabs::fileOf(const Editor *editor) const
{
    const auto found = m_files.find(editor);
    return found == m_files.end() ? std::string() : found->second;
}

void EditorTabs::mouseReleaseEvent(QMouseEvent *event)
{
    const int index = tabBar()->tabAt(tabBar()->mapFrom(this, event->pos()));
    if (event->button() == Qt::MiddleButton && index >= 0)
        emit closeRequested(fileOf(editors()[index]));
}

Editor *EditorTabs::open(const Document &document)
{
    // A document outlives its tab, and stays the same when it is renamed.
    auto *editor = new Editor(document.text(),
                              [this, &document](Range range) { return m_workspace.tokens(document.path(), range); });
    editor->setTextFont(textFont());
    connect(editor, &Editor::edited, this, [this, &document](const TextEdit &edit, bool continuesGesture) {
        m_workspace.type(document.path(), edit, continuesGesture);
    });
    connect(editor, &Editor::caretMoved, this, [this, editor] {
        if (editor == currentEditor())
            emit caretMoved();
    });
    m_files[editor] = document.path();

    auto *close = new QToolButton;
    close->setObjectName("closeTab");
    close->setIcon(themedIcon("x"));
    close->setAccessibleName(tr("Close tab"));
    close->setFocusPolicy(Qt::NoFocus);
    connect(
        close, &QToolButton::clicked, editor, [this, editor] { emit closeRequested(fileOf(editor)); },
        Qt::QueuedConnection);

    {
        const QSignalBlocker notReadyYet(this);
        tabBar()->setTabButton(addTab(editor, {}), QTabBar::RightSide, close);
    }
    showState(document.path());
    emit editorOpened(editor);
    if (count() == 1)
        emit currentChanged(0);
    return editor;
}

void EditorTabs::showState(const std::string &path)
{
    Editor *editor = editorOf(path);
    if (!editor)
        return;
    const Document &document = *m_workspace.document(path);
    if (editor->isReadOnly() != document.readProblem.has_value())
        editor->setReadOnly(document.readProblem.has_value());
    const int index = indexOf(editor);
    const QString name = literalLabel(toQString(path).section(u'/', -1));
    const QString label = document.isModified() ? QString(name + QStringLiteral(" •")) : name;
    if (tabText(index) != label)
        setTabText(index, label);
    setTabToolTip(index, Qt::convertFromPlainText(toQString(path)));
}

/// For the editor in front alone: the others catch up when they get there.
void EditorTabs::showProblems()
{
    Editor *editor = currentEditor();
    const Document *document = m_workspace.document(fileOf(editor));
    if (!document)
        return;
    const Snapshot &snapshot = *m_workspace.snapshot();
    const FileId file = m_workspace.toSnapshot(snapshot, document->path()).file;
    std::map<Severity, std::vector<Range>> ranges;
    for (const Diagnostic &problem : snapshot.diagnostics) {
        if (problem.file == file)
            ranges[problem.severity()].push_back(document->toCurrent(problem.range, snapshot.revision));
    }
    editor->setMarks(Mark::Error, std::move(ranges[Severity::Error]));
    editor->setMarks(Mark::Warning, std::move(ranges[Severity::Warning]));
    editor->setMarks(Mark::Hint, std::move(ranges[Severity::Hint]));
    editor->recolour();
}

} // namespace branchline
