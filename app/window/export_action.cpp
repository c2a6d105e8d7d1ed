#include "app/window/errands.h"
#include "app/window/parts.h"
#include "app/window/shell.h"
#include "app/window/window_state.h"
#include "core/exchange/export_format.h"
#include "core/text/unicode.h"
#include "widgets/panels/problem_list.h"
#include "widgets/theme/mnemonics.h"

#include <QAction>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>

namespace branchline {
namespace {

/// How one project is exported. It is kept with the window's state, as a path means nothing on another machine.
struct ExportPlan {
    /// Empty until the writer has chosen.
    QString file;
    ExportFormat format = exportFormats().front();
    /// Empty for the source.
    QString locale;
    bool runsOnSave = false;

    static ExportPlan of(const QString &project)
    {
        const QVariantMap plan = WindowState().value("exports").toMap().value(project).toMap();
        return {plan["file"].toString(), exportFormatNamed(plan["format"].toString()), plan["locale"].toString(),
                plan["onSave"].toBool()};
    }

    void remember(const QString &project) const
    {
        if (project.isEmpty())
            return;
        WindowState state;
        QVariantMap plans = state.value("exports").toMap();
        plans[project] =
            QVariantMap{{"file", file}, {"format", format.name}, {"locale", locale}, {"onSave", runsOnSave}};
        state.setValue("exports", plans);
    }
};

struct ExportReport {
    bool isWritten = false;
    /// Why not, or else the warnings.
    QStringList remarks;
};

ExportReport carryOut(const ExportPlan &plan, const SnapshotPtr &snapshot, const QString &root,
                      const Progress &progress)
{
    if (const auto allowed = checkExportTarget(*snapshot, root, plan.file); !allowed)
        return {false, {allowed.error().message}};
    const auto edition = prepareExport(snapshot, root, plan.locale.toStdString(), Deletions::Undoable);
    if (!edition)
        return {false, {edition.error().message}};
    if (!progress(0))
        return {};
    std::string bytes;
    plan.format.write(*edition, [&](std::string_view block) { bytes += block; });
    if (!progress(1))
        return {};
    const auto written = writeSafely(plan.file, bytes);
    return written ? ExportReport{true, edition->warnings} : ExportReport{false, {written.error().message}};
}

class Exporter : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Exporter)
public:
    explicit Exporter(Shell &shell) : QObject(&shell), m_shell(shell), m_workspace(shell.workspace())
    {
        addActions();
        connect(&m_workspace, &Workspace::projectOpened, this, [this] {
            m_hasFailed = false;
            adopt(ExportPlan::of(m_workspace.location()));
        });
        connect(&shell, &Shell::saved, this, [this] { exportAfterSave(); });
    }

private:
    void addActions()
    {
        using enum Shell::Menu;
        m_export = m_shell.addAction(File, "export", tr("&Export"), QKeySequence("Ctrl+E"),
                                     [this] { exportNow(m_plan.file.isEmpty() || m_hasFailed); });
        m_shell.addToToolBar(m_export);
        m_shell.addAction(File, "exportAs", tr("E&xport as JSON or Web Page…"), QKeySequence("Ctrl+Shift+E"),
                          [this] { exportNow(true); });
        m_onSave = m_shell.addAction(File, "exportOnSave", tr("Export on E&very Save"), {},
                                     [this] { runOnSave(!m_plan.runsOnSave); });
        m_onSave->setCheckable(true);

        QMenu *locales = m_shell.menu(File).addMenu(tr("Export &Language"));
        locales->setObjectName("exportLocales");
        connect(locales, &QMenu::aboutToShow, this, [this, locales] { listLocales(*locales); });
    }

    void listLocales(QMenu &menu)
    {
        menu.clear();
        const auto add = [&](const QString &text, const QString &locale) {
            QAction *action = menu.addAction(text, this, [this, locale] {
                m_plan.locale = locale;
                keep();
            });
            action->setCheckable(true);
            action->setChecked(locale == m_plan.locale);
        };
        add(tr("Source"), {});
        for (const std::string &locale : localesOf(*m_workspace.snapshot(), m_workspace.root()))
            add(literalLabel(toQString(locale)), toQString(locale));
        add(tr("Pseudo-locale"), toQString(kPseudoLocale));
    }

    void adopt(const ExportPlan &plan)
    {
        m_plan = plan;
        m_onSave->setChecked(plan.runsOnSave);
        m_export->setStatusTip(plan.file.isEmpty() ? QString() : tr("Export to %1").arg(shownTarget()));
    }

    void keep()
    {
        m_plan.remember(m_workspace.location());
        adopt(m_plan);
    }

    [[nodiscard]] QString shownTarget() const
    {
        const QString file = QDir::toNativeSeparators(m_plan.file);
        return m_plan.locale.isEmpty() ? file : QStringLiteral("%1 (%2)").arg(file, m_plan.locale);
    }

    void runOnSave(bool isWanted)
    {
        m_plan.runsOnSave = isWanted && (!m_plan.file.isEmpty() || chooseTarget());
        keep();
        if (!m_workspace.isModified())
            exportAfterSave();
    }

    void exportNow(bool asksWhere)
    {
        // The text may change on disk while the dialog is open.
        if (objection().isEmpty() && asksWhere && !chooseTarget())
            return;
        if (const QString why = objection(); !why.isEmpty()) {
            m_shell.showPane(m_shell.window().findChild<ProblemList *>());
            m_shell.showError(why);
        } else {
            start();
        }
    }

    /// Work in progress often has errors, so they do not interrupt here.
    void exportAfterSave()
    {
        if (!m_plan.runsOnSave)
            return;
        const QString why = objection();
        why.isEmpty() ? start() : m_shell.showMessage(why);
    }

    /// Empty if the text as it is now can be exported.
    [[nodiscard]] QString objection() const
    {
        const SnapshotPtr snapshot = m_workspace.freshSnapshot();
        const auto error = std::ranges::find(snapshot->diagnostics, Severity::Error, &Diagnostic::severity);
        if (error == snapshot->diagnostics.end())
            return {};
        return tr("Nothing was exported, as the story has %n error(s). %1", nullptr,
                  static_cast<int>(snapshot->count(Severity::Error)))
            .arg(error->text());
    }

    void start()
    {
        runErrand(m_shell, tr("Exporting…"),
                  [this, plan = m_plan, target = shownTarget(), snapshot = m_workspace.snapshot(),
                   root = m_workspace.root()](const Progress &progress) -> Finish {
                      return
                          [this, target, report = carryOut(plan, snapshot, root, progress)] { tell(report, target); };
                  });
    }

    void tell(const ExportReport &report, const QString &target)
    {
        constexpr qsizetype mostShown = 3;
        m_hasFailed = !report.isWritten;
        if (report.isWritten)
            m_shell.showMessage(tr("Exported to %1").arg(target));
        QStringList lines = report.remarks.mid(0, mostShown);
        if (const qsizetype more = report.remarks.size() - mostShown; more > 0)
            lines << tr("And %n more warning(s).", nullptr, static_cast<int>(more));
        if (!lines.isEmpty())
            m_shell.showError(lines.join(u'\n'));
    }

    [[nodiscard]] QString suggestedFile() const
    {
        if (!m_plan.file.isEmpty())
            return m_plan.file;
        const QDir root(m_workspace.root());
        const QString name =
            m_workspace.standsAlone() ? toQString(conversationName(m_shell.currentFile())) : root.dirName();
        return root.filePath((name.isEmpty() || name == u"branchline" ? QStringLiteral("story") : name) + ".json");
    }

    bool chooseTarget()
    {
        QStringList filters;
        for (const ExportFormat &format : exportFormats())
            filters << format.translatedFilter();
        const auto formatOf = [&filters](const QString &filter) -> const ExportFormat & {
            return exportFormats()[std::max<qsizetype>(filters.indexOf(filter), 0)];
        };
        QFileDialog dialog(&m_shell.window(), tr("Export"), suggestedFile());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setNameFilters(filters);
        dialog.selectNameFilter(m_plan.format.translatedFilter());
        dialog.setDefaultSuffix(m_plan.format.name);
        connect(&dialog, &QFileDialog::filterSelected, &dialog,
                [&](const QString &filter) { dialog.setDefaultSuffix(formatOf(filter).name); });
        if (dialog.exec() != QDialog::Accepted)
            return false;

        const QString file = dialog.selectedFiles().value(0);
        if (const auto allowed = checkExportTarget(*m_workspace.snapshot(), m_workspace.root(), file); !allowed) {
            m_shell.showError(allowed.error().message);
            return false;
        }
        m_plan.file = file;
        m_plan.format = exportFormatNamed(QFileInfo(file).suffix(), formatOf(dialog.selectedNameFilter()));
        keep();
        return true;
    }

    Shell &m_shell;
    Workspace &m_workspace;
    ExportPlan m_plan;
    /// After a failure, Export asks where again.
    bool m_hasFailed = false;
    QAction *m_export = nullptr;
    QAction *m_onSave = nullptr;
};

} // namespace

void addExport(Shell &shell)
{
    new Exporter(shell);
}

} // namespace branchline
