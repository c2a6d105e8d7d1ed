// Line ids, the translation table, sheets, recording scripts and import, through the real window.

#include "core/exchange/sheets/csv.h"
#include "core/exchange/sheets/sheet_files.h"
#include "core/storage/safe_write.h"
#include "tests/bench/window/support/timed_window.h"
#include "widgets/import/import_report.h"
#include "widgets/translations/translation_table.h"
#include "widgets/translations/translations_panel.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTest>
#include <QToolButton>

using namespace branchline;
using namespace branchline::bench;

namespace {

using Answer = std::function<void(QDialog &)>;

/// For a command that opens one dialog after another.
void answerInTurn(TimedWindow &window, QList<Answer> answers)
{
    window.answer([&window, answers](QDialog &dialog) mutable {
        const Answer first = answers.takeFirst();
        if (!answers.isEmpty())
            answerInTurn(window, answers);
        first(dialog);
    });
}

Answer filling(const QString &text)
{
    return [text](QDialog &dialog) {
        dialog.findChild<QLineEdit *>(qobject_cast<QFileDialog *>(&dialog) ? "fileNameEdit" : "")->setText(text);
        dialog.accept();
    };
}

void timeCommand(TimedWindow &window, const QString &name, const char *action, const QList<Answer> &answers = {})
{
    if (!answers.isEmpty())
        answerInTurn(window, answers);
    window.time(name, [&] { window.trigger(action); });
    if (!window.shell().error().isEmpty())
        fail(window.shell().error());
    window.window().activateWindow();
    TimedWindow::settle();
}

void translateAll(const QString &path, const std::string &mark)
{
    Sheet sheet = orFail(readSheet(path, "de"));
    for (SheetRow &row : sheet.rows)
        row.translation = mark + row.source;
    orFail(writeSafely(path, formatCsv(tableOf(std::move(sheet)))));
}

void timeSheets(TimedWindow &window, const QString &stem)
{
    const auto importSheet = [&](const QString &name, const QString &path) {
        const Answer read = [](QDialog &report) {
            report.repaint();
            report.accept();
        };
        timeCommand(window, name, "importSheet", {filling(path), filling("de"), read});
    };
    timeCommand(window, "export an empty sheet", "exportSheet", {filling(stem + "first.csv")});
    translateAll(stem + "first.csv", "Ü ");
    importSheet("import a sheet, all new", stem + "first.csv");
    timeCommand(window, "undo that", "undo");
    timeCommand(window, "redo it", "redo");
    timeCommand(window, "save the translations", "save");
    for (const QString format : {"csv", "xlsx", "po", "xlf"}) {
        timeCommand(window, "export " + format, "exportSheet", {filling(stem + "de." + format)});
        importSheet("import " + format, stem + "de." + format);
    }
}

void timeTable(TimedWindow &window)
{
    auto &table = window.find<TranslationTable>();
    auto &search = *window.find<TranslationsPanel>().findChild<QLineEdit *>();
    const auto accept = [&](const QString &name, int row) {
        table.setFocus();
        table.setCurrentIndex(table.model()->index(row, TranslationModel::TranslationColumn));
        TimedWindow::type(" mehr");
        window.time(name, [] { TimedWindow::press("Return"); });
        if (!window.workspace().isModified())
            fail("The translation was not taken");
    };
    window.time("scroll the table", [&] { table.verticalScrollBar()->setValue(table.model()->rowCount() / 2); });
    accept("accept a cell", table.model()->rowCount() / 2);
    timeCommand(window, "undo a cell", "undo");
    window.time("filter by a word", [&] { search.setText("Mehr ß"); });
    window.time("filter by a letter", [&] { search.setText("e"); });
    accept("accept a cell, filtered", 1);
    window.time("clear the filter", [&] { search.clear(); });
    for (const char *button : {"missingLines", "staleLines", "asideLines", "allLines"})
        window.time(QString("show ") + button, [&] { window.find<QToolButton>(button).click(); });

    const SnapshotPtr snapshot = window.workspace().freshSnapshot();
    const auto line = std::ranges::find_if(snapshot->story.steps, [](const Step &step) { return step.as<Line>(); });
    window.shell().reveal(*snapshot, {snapshot->story.fileOf(line->node), {line->range.end, line->range.end}});
    window.time("type beside the table", [] { TimedWindow::type(" so"); });
    accept("accept a cell, ids not saved", 0);
    window.editor().setFocus();
    TimedWindow::type(" far");
    timeCommand(window, "save, and update the ids", "save");
}

void timePlaytest(TimedWindow &window)
{
    auto &menu = window.find<QMenu>("playLocale");
    window.trigger("play");
    emit menu.aboutToShow();
    window.time("play in de", [&] { menu.actions().at(1)->trigger(); });
    window.time("play in pseudo", [&] { menu.actions().back()->trigger(); });
    window.time("play the source", [&] { menu.actions().front()->trigger(); });
}

/// Each line has a note for the report.
void timeImport(TimedWindow &window, const QString &path)
{
    std::string yarn;
    const std::size_t scenes = window.workspace().snapshot()->story.nodes.size();
    for (std::size_t scene = 0; scene < scenes; ++scene) {
        yarn += "title: S" + std::to_string(scene) + "\n---\n";
        for (int line = 0; line < 8; ++line)
            yarn += "Ada: The [b]ferry[/b] leaves when the bell has rung " + std::to_string(line) + " times over.\n";
        for (const std::size_t ahead : {1, 2, 5})
            yarn += "-> Go on from here\n    <<jump S" + std::to_string((scene + ahead) % scenes) + ">>\n";
        yarn += "===\n";
    }
    orFail(writeSafely(path, yarn));
    // A dialog that nothing waits for would be cancelled.
    Answer wait = [&](QDialog &) { window.answer(wait); };
    const Answer start = [&](QDialog &dialog) {
        dialog.findChild<QLineEdit *>("source")->setText(path);
        QTest::keyClick(&dialog, Qt::Key_Return);
    };
    timeCommand(window, "import a Yarn story", "import", {start, wait});
    std::ignore = window.find<ImportReport>();
}

void timeTranslations(TimedWindow &window)
{
    // A million lines are more than a workbook or a PO file may hold.
    if (window.workspace().freshSnapshot()->story.steps.size() > 1'000'000)
        return;
    const QString stem = window.workspace().root() + u'-';
    timeCommand(window, "keep line ids", "keepLineIds");
    timeCommand(window, "add a locale", "addLocale", {filling("de")});
    timeSheets(window, stem);
    timeTable(window);
    timePlaytest(window);

    const QString root = window.workspace().root();
    window.time("open a translated story", [&] { window.window().replaceProject(root); });
    timeCommand(window, "open its table", "showTranslations");
    if (isWanted("recording scripts")) {
        QDir().mkpath(stem + "voice");
        timeCommand(window, "recording scripts", "recordingScripts", {&QDialog::accept, filling(stem + "voice")});
    }
    timeImport(window, stem + "story.yarn");
}

} // namespace

int main(int argc, char **argv)
{
    return timeOnEveryStory(argc, argv, timeTranslations);
}
