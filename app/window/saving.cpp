#include "app/window/saving.h"

#include "app/window/disk_dialogs.h"
#include "app/window/shell.h"
#include "core/text/unicode.h"
#include "widgets/graph/card_editor.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace branchline {
namespace {

/// Puts what is being typed into a card into the text. False if it was refused, and its editor is saying why.
bool finishTyping(const Shell &shell)
{
    auto *editor = shell.window().findChild<CardEditor *>("cardEditor");
    if (editor)
        editor->commit();
    return !editor || editor->isHidden();
}

} // namespace

QStringList scriptFilters()
{
    QStringList patterns;
    QStringList filters;
    for (const Dialect *dialect : allDialects()) {
        patterns << "*." + toQString(dialect->traits().extension);
        filters << QStringLiteral("%1 (%2)").arg(toQString(dialect->traits().title), patterns.back());
    }
    return QStringList(Saving::tr("Scripts (%1 *.txt)").arg(patterns.join(u' ')))
           << filters << Saving::tr("All files (*)");
}

Saving::Saving(Shell &shell, DiskSync &disk) : m_shell(shell), m_disk(disk) {}

bool Saving::saveAll()
{
    bool isAllSaved = finishTyping(m_shell);

    const Workspace &workspace = m_shell.workspace();
    // Scripts first: an untitled one gives the side files their folder.
    std::vector<const Document *> documents = workspace.documents();
    std::ranges::stable_partition(documents, [](const Document *document) { return document->dialect != nullptr; });

    for (const Document *document : documents) {
        const std::string path = document->path();
        const bool isDue = document->isModified() || (workspace.root().isEmpty() && path == m_shell.currentFile());
        if (isDue && !path.empty() && (document->dialect || !workspace.root().isEmpty()))
            isAllSaved &= save(path);
    }
    if (isAllSaved) {
        m_shell.showMessage(tr("Saved"));
        emit m_shell.saved();
    }
    return isAllSaved;
}

bool Saving::saveAsUtf8(const std::string &path)
{
    return save(path, true);
}

bool Saving::applyAndSave(const ProjectEdit &edit)
{
    Workspace &workspace = m_shell.workspace();
    std::vector<const Document *> unsaved = workspace.documents();
    std::erase_if(unsaved, [](const Document *document) { return !document->isModified(); });
    if (const Result<Done> applied = workspace.apply(edit); !applied) {
        m_shell.showError(applied.error().message);
        return false;
    }
    for (const Document *document : workspace.documents()) {
        if (document->isModified() && !document->isUntitled && std::ranges::count(unsaved, document) == 0)
            save(std::string(document->path()));
    }
    return true;
}

bool Saving::save(const std::string &path, bool asUtf8)
{
    const Document *document = m_shell.workspace().document(path);
    if (!document)
        return true;
    if (document->isUntitled)
        return saveAs(path);
    const std::optional<SaveProblem> problem = m_disk.save(path, asUtf8);
    return !problem || offerWayOut(path, *problem);
}

bool Saving::saveAs(const std::string &path)
{
    finishTyping(m_shell);

    const Workspace &workspace = m_shell.workspace();
    const Document *document = workspace.document(path);
    const QString extension = document->dialect ? toQString(document->dialect->traits().extension) : QString();
    const QDir folder(workspace.root().isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                                                 : workspace.root());
    QFileDialog dialog(&m_shell.window(), tr("Save As"), folder.exists() ? folder.path() : QDir::homePath());
    dialog.selectFile(document->isUntitled ? toQString(path) + u'.' + extension : folder.filePath(toQString(path)));
    dialog.setNameFilters(scriptFilters());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    if (dialog.exec() != QDialog::Accepted || document->path().empty())
        return false;

    const QString target = dialog.selectedFiles().value(0);
    const std::string current = document->path();
    if (!document->isUntitled && QFileInfo(target) == QFileInfo(workspace.absolutePath(current)))
        return save(current);
    if (const Result<Done> saved = m_disk.saveAs(current, target); !saved)
        return offerWayOut(current, {SaveProblem::Kind::CannotWrite, saved.error().message});

    if (document->isUntitled) {
        m_disk.revert(current);
        emit savedElsewhere(target, false);
    } else if (workspace.standsAlone() && !findProjectRoot(workspace.root()).isEmpty()) {
        emit savedElsewhere(target, true);
    } else if (QFileInfo(target) != QFileInfo(workspace.absolutePath(document->path()))) {
        m_shell.showMessage(
            tr("Saved a copy as %1, which is not part of this project").arg(QDir::toNativeSeparators(target)));
    }
    return true;
}

bool Saving::offerWayOut(const std::string &path, const SaveProblem &problem)
{
    if (problem.kind == SaveProblem::Kind::ChangedOutside)
        return askWhichToKeep(m_shell, m_disk, path) && save(path);

    const bool isUnencodable = problem.kind == SaveProblem::Kind::Unencodable;
    if (!problem.character.empty())
        m_shell.reveal({path, problem.character});
    QMessageBox box(QMessageBox::Warning, tr("Not Saved"), problem.message, QMessageBox::Cancel, &m_shell.window());
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(tr("The file on disk is as it was, and your text is still here."));
    QPushButton *again =
        box.addButton(isUnencodable ? tr("Save as &UTF-8") : tr("&Try Again"), QMessageBox::AcceptRole);
    QPushButton *elsewhere = isUnencodable ? nullptr : box.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    box.setDefaultButton(elsewhere ? elsewhere : again);
    box.exec();
    if (!m_shell.workspace().document(path))
        return false;
    if (box.clickedButton() != again)
        return elsewhere && box.clickedButton() == elsewhere && saveAs(path);
    return save(path, isUnencodable);
}

bool Saving::askAboutAll()
{
    if (!finishTyping(m_shell))
        return false;

    const Workspace &workspace = m_shell.workspace();
    if (!workspace.isModified())
        return true;
    QStringList written;
    QStringList sideFiles;
    for (const Document *document : workspace.documents()) {
        if (document->isModified())
            (document->dialect || m_shell.editorOf(document->path()) ? written : sideFiles)
                << toQString(document->path());
    }
    // Nobody wants to be asked about a card that they have moved. But Discard takes translations too, so it names them.
    if (written.isEmpty())
        return workspace.root().isEmpty() || saveAll();
    const Answer answer = ask(written + sideFiles);
    return answer == Answer::Discard || (answer == Answer::Save && saveAll());
}

bool Saving::askAbout(const std::string &path)
{
    if (!finishTyping(m_shell))
        return false;

    const Document *document = m_shell.workspace().document(path);
    const Answer answer = document->isModified() ? ask({toQString(path)}) : Answer::Discard;
    if (answer == Answer::Discard && !document->path().empty() && (document->isModified() || document->isUntitled))
        m_disk.revert(std::string(document->path()));
    return answer == Answer::Discard || (answer == Answer::Save && save(std::string(document->path())));
}

Saving::Answer Saving::ask(const QStringList &names)
{
    constexpr qsizetype mostListed = 8;
    const QString question =
        names.size() == 1 ? tr("Save the changes to %1?").arg(names.front())
                          : tr("Save the changes to %n file(s)?", nullptr, static_cast<int>(names.size())) + "\n\n" +
                                names.mid(0, mostListed).join(u'\n') + (names.size() > mostListed ? "\n…" : "");
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"), question, QMessageBox::Save | QMessageBox::Cancel,
                    &m_shell.window());
    box.setTextFormat(Qt::PlainText);
    const QPushButton *discard = box.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Save);
    box.exec();
    if (box.clickedButton() == discard)
        return Answer::Discard;
    return box.clickedButton() == box.button(QMessageBox::Save) ? Answer::Save : Answer::Cancel;
}

} // namespace branchline
