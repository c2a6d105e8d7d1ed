#pragma once

#include "app/window/follow_colours.h"

/// The parts of the writing feature, and what they share.
namespace branchline {

class SearchPanel;
class Spelling;

/// The commands that work on the text in front. They are enabled while there is one, and their keys work only in its
/// column, since the graph gives some of them a meaning of its own.
class TextCommands
{
public:
    TextCommands(Shell &shell, QWidget &column) : m_shell(shell), m_column(column) {}

    QAction *add(Shell::Menu menu, const char *name, const QString &text, const QList<QKeySequence> &keys,
                 const std::function<void(Editor &)> &run) const;

private:
    Shell &m_shell;
    QWidget &m_column;
};

void addFindBar(Shell &shell, QWidget &bar, const TextCommands &commands, SearchPanel &panel);
void addCompletion(Shell &shell, const TextCommands &commands);
void addAdvice(Shell &shell, const TextCommands &commands, Spelling &spelling);
void addNavigation(Shell &shell, const TextCommands &commands, SearchPanel &panel);
/// Back and Forward.
void addTrail(Shell &shell);
void addGoToBox(Shell &shell);
void addTyping(Shell &shell, const TextCommands &commands);
void addTextView(Shell &shell, const TextCommands &commands);
void addStatistics(Shell &shell, SearchPanel &panel);

/// Makes the step, or shows why not.
bool applyOrComplain(Shell &shell, const ProjectEdit &edit);

/// What is selected, if it would do as something to look for.
[[nodiscard]] QString selectedPhrase(const Shell &shell);

} // namespace branchline
