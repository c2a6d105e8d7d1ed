#include "app/window/errands.h"

#include "app/window/shell.h"

#include <QAction>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QProgressBar>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>
#include <QToolButton>

#include <deque>

namespace branchline {
namespace {

/// Work that is done sooner never shows. In milliseconds.
constexpr int kPatience = 300;

struct Errand {
    QString title;
    QElapsedTimer age;
    std::atomic<double> share = 0;
    std::atomic<bool> isCancelled = false;
};

class Errands : public QObject
{
    Q_OBJECT
public:
    explicit Errands(Shell &shell) : QObject(&shell), m_shell(shell)
    {
        m_thread.setMaxThreadCount(1);
        m_cancel = shell.addAction(Shell::Menu::File, "cancelErrand", tr("Cancel the Running Task"), {}, [this] {
            current()->isCancelled = true;
            refresh();
        });
        m_cancel->setIconText(tr("Cancel"));

        auto *button = new QToolButton;
        button->setDefaultAction(m_cancel);
        m_title->setTextFormat(Qt::PlainText);
        m_bar->setTextVisible(false);
        m_bar->setFixedSize(120, m_title->fontMetrics().ascent());
        m_display->setObjectName("errand");
        m_display->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        auto *row = new QHBoxLayout(m_display);
        row->setContentsMargins({});
        row->addWidget(m_title);
        row->addWidget(m_bar);
        row->addWidget(button);
        shell.addToStatusBar(m_display, Shell::Side::Right);

        m_ticks.setInterval(100);
        connect(&m_ticks, &QTimer::timeout, this, &Errands::refresh);
        refresh();
    }

    void run(const QString &title, std::function<Finish(const Progress &)> work)
    {
        Errand &errand = m_waiting.emplace_back();
        errand.title = title;
        errand.age.start();
        refresh();
        m_thread.start([this, &errand, work = std::move(work)] {
            // A cancel that comes after the work last asked is too late, and the writer is told what was done.
            std::atomic<bool> isStopped = false;
            const Progress progress = [&](double share) {
                errand.share = share;
                if (errand.isCancelled)
                    isStopped = true;
                return !isStopped;
            };
            Finish finish = progress(0) ? work(progress) : nullptr;
            if (isStopped)
                finish = [this] { m_shell.showMessage(tr("Cancelled")); };
            QMetaObject::invokeMethod(this, [this, finish = std::move(finish)] {
                m_waiting.pop_front();
                refresh();
                if (finish)
                    finish();
            });
        });
    }

    bool finish()
    {
        const QString earlierError = m_shell.error();
        QElapsedTimer waited;
        waited.start();
        std::optional<QProgressDialog> dialog;
        while (!m_waiting.empty()) {
            if (!dialog && current() && waited.hasExpired(kPatience)) {
                dialog.emplace(current()->title, m_cancel->iconText(), 0, 0, &m_shell.window());
                dialog->setWindowModality(Qt::ApplicationModal);
                connect(&*dialog, &QProgressDialog::canceled, this, [this] {
                    while (current())
                        m_cancel->trigger();
                });
                dialog->show();
            }
            const bool takesInput = dialog && dialog->isVisible();
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents |
                                            (takesInput ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents));
        }
        return m_shell.error().isEmpty() || m_shell.error() == earlierError;
    }

private:
    /// The one that is shown, and that Cancel stops.
    Errand *current()
    {
        const auto found = std::ranges::find_if(
            m_waiting, [](const Errand &errand) { return !errand.title.isEmpty() && !errand.isCancelled; });
        return found == m_waiting.end() ? nullptr : &*found;
    }

    void refresh()
    {
        const Errand *errand = current();
        m_cancel->setEnabled(errand != nullptr);
        m_display->setVisible(errand && errand->age.hasExpired(kPatience));
        if (!errand)
            return m_ticks.stop();
        const int percent = qRound(errand->share * 100);
        m_title->setText(errand->title);
        m_bar->setAccessibleName(errand->title);
        m_bar->setMaximum(percent > 0 ? 100 : 0);
        m_bar->setValue(percent);
        m_ticks.start();
    }

    Shell &m_shell;
    QWidget *m_display = new QWidget;
    QLabel *m_title = new QLabel;
    QProgressBar *m_bar = new QProgressBar;
    QAction *m_cancel = nullptr;
    QTimer m_ticks;
    /// A deque, so that the thread's references stay good.
    std::deque<Errand> m_waiting;
    /// Last, since its end waits for the work, which uses the rest.
    QThreadPool m_thread;
};

} // namespace

void runErrand(Shell &shell, const QString &title, std::function<Finish(const Progress &)> work)
{
    shell.findChild<Errands *>()->run(title, std::move(work));
}

void runErrand(Shell &shell, const QString &title, std::function<Result<QString>(const Progress &)> work)
{
    runErrand(shell, title, [&shell, work = std::move(work)](const Progress &progress) -> Finish {
        return [&shell, outcome = work(progress)] {
            if (!outcome)
                shell.showError(outcome.error().message);
            else if (!outcome->isEmpty())
                shell.showMessage(*outcome);
        };
    });
}

bool finishErrands(Shell &shell)
{
    return shell.findChild<Errands *>()->finish();
}

void addErrands(Shell &shell)
{
    new Errands(shell);
}

} // namespace branchline

#include "errands.moc"
