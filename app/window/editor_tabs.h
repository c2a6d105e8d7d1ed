#pragma once

#include "app/workspace/workspace.h"

#include <QTabWidget>

namespace branchline {

class Editor;

/// An editor for each open file, which mirrors the workspace's text and shows its problems.
class EditorTabs : public QTabWidget
{
    Q_OBJECT
public:
    explicit EditorTabs(Workspace &workspace);

    /// Null if the workspace has no such file.
    Editor *showFile(std::string_view path);
    /// The text stays in the workspace, saved or not.
    void closeFile(std::string_view path);

    [[nodiscard]] Editor *currentEditor() const;
    [[nodiscard]] std::vector<Editor *> editors() const;
    [[nodiscard]] Editor *editorOf(std::string_view path) const;
    [[nodiscard]] std::string fileOf(const Editor *editor) const;

signals:
    void currentFileChanged();
    void caretMoved();
    void editorOpened(branchline::Editor *editor);
    void closeRequested(const std::string &path);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    Editor *open(const Document &document);
    void showState(const std::string &path);
    void showProblems();

    Workspace &m_workspace;
    std::map<const Editor *, std::string> m_files;
};

} // namespace branchline
