#include "tests/support/window/window_fixture.h"

#include "tests/support/core/files.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace branchline::test {
namespace {

void fail(const QString &why)
{
    QTest::qFail(qPrintable(why), __FILE__, __LINE__);
}

/// On Windows and macOS no variable moves the data folder, and a test must not take the user's recovery copies.
QString applicationNameFor(const QTemporaryDir &home)
{
    return "test-" + home.path().right(6);
}

} // namespace

WindowFixture::WindowFixture(const Files &files, const QString &open)
{
    for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, QFile::encodeName(m_home.filePath(variable)));
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");
    QDir().mkpath(m_home.filePath("HOME"));
    QDir().mkpath(m_home.filePath("XDG_DATA_HOME"));
    QCoreApplication::setOrganizationName("branchline");
    QCoreApplication::setApplicationName(applicationNameFor(m_home));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const auto format : {QSettings::IniFormat, QSettings::NativeFormat})
        QSettings::setPath(format, QSettings::UserScope, m_home.filePath("XDG_CONFIG_HOME"));

    QDir().mkpath(path());
    for (const auto &[name, bytes] : files)
        writeBytes(path(name), bytes);
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerOpenDialog(); });
    m_dialogWatch.start(5);
    restart(path(open));
}

WindowFixture::~WindowFixture()
{
    if (!m_answers.empty() && !QTest::currentTestFailed())
        fail("A dialog that was to be answered never opened");
    m_desktop.reset();
    for (const auto data : {QStandardPaths::AppDataLocation, QStandardPaths::AppLocalDataLocation}) {
        if (QDir folder(QStandardPaths::writableLocation(data)); folder.dirName() == applicationNameFor(m_home))
            folder.removeRecursively();
    }
}

void WindowFixture::restart(const QString &absolutePath)
{
    m_desktop.reset();
    m_desktop = std::make_unique<Desktop>();
    m_window = &m_desktop->start(absolutePath.isEmpty() ? QStringList() : QStringList(absolutePath));
    // The offscreen platform's screen is smaller than any real one.
    if (!QSettings().contains("window/geometry"))
        m_window->resize(m_window->size().expandedTo({1024, 640}));
    activate();
    analysed();
}

QString WindowFixture::path(const QString &relative) const
{
    return QDir::cleanPath(QDir(m_home.path()).canonicalPath() + "/project/" + relative);
}

QByteArray WindowFixture::onDisk(const QString &relative) const
{
    return readBytes(path(relative));
}

QByteArray WindowFixture::text(std::string_view relative) const
{
    const std::string file = relative.empty() ? shell().currentFile() : std::string(relative);
    const std::string owned(workspace().text(file));
    if (const Editor *shown = shell().editorOf(file); shown && shown->textIn({0, Offset(shown->length())}) != owned)
        fail("The editor shows another text than the workspace has: " + shown->text());
    return QByteArray::fromStdString(owned);
}

QString WindowFixture::error() const
{
    return shell().error();
}

namespace {

/// The window system asks about shortcuts first, and only then looks where the focus is. Qt Test does not.
QWidget *keyTaker()
{
    QKeyEvent question(QEvent::ShortcutOverride, Qt::Key_unknown, {});
    if (QWidget *focus = QApplication::focusWidget())
        QApplication::sendEvent(focus, &question);
    return QApplication::focusWidget();
}

} // namespace

void WindowFixture::type(const QString &text)
{
    activate();
    for (const char32_t character : text.toUcs4()) {
        QWidget *focus = keyTaker();
        if (character == '\n' || character == '\t' || character == '\b')
            QTest::keyClick(focus, character == '\n'   ? Qt::Key_Return
                                   : character == '\t' ? Qt::Key_Tab
                                                       : Qt::Key_Backspace);
        else if (character < 0x7F)
            QTest::keyClick(focus, static_cast<char>(character));
        else
            QTest::sendKeyEvent(QTest::Click, focus, Qt::Key_unknown, QString::fromUcs4(&character, 1), {});
    }
}

void WindowFixture::press(const char *keys)
{
    activate();
    const QKeyCombination key = QKeySequence(keys)[0];
    QWidget *focus = keyTaker();
    QTest::keyClick(focus ? focus : m_window.data(), key.key(), key.keyboardModifiers());
}

void WindowFixture::trigger(const char *name)
{
    auto &action = find<QAction>(name);
    if (!action.isEnabled())
        fail(QStringLiteral("The action '%1' is disabled").arg(name));
    action.trigger();
}

void WindowFixture::triggerAll(const std::function<void()> &prepare)
{
    const QList<QAction *> found = m_window->findChildren<QAction *>();
    for (const QPointer<QAction> &action : std::vector<QPointer<QAction>>(found.begin(), found.end())) {
        const QString name = action ? action->objectName() : QString();
        if (name.isEmpty() || name == "quit" || name == "openExample" || name.startsWith("language-") ||
            name.startsWith("dialect-"))
            continue;
        prepare();
        if (action && action->isEnabled())
            action->trigger();
    }
}

void WindowFixture::placeCaretAfter(std::string_view text)
{
    const std::size_t at = workspace().text(shell().currentFile()).find(text);
    if (at == std::string_view::npos)
        qFatal("The text has no '%s'", std::string(text).c_str());
    const auto end = static_cast<Offset>(at + text.size());
    editor().select({end, end});
}

SnapshotPtr WindowFixture::analysed()
{
    QCoreApplication::processEvents();
    SnapshotPtr snapshot = workspace().freshSnapshot();
    QCoreApplication::processEvents();
    return workspace().isAnalysed() ? snapshot : analysed();
}

void WindowFixture::answer(std::function<void(QDialog &)> respond)
{
    m_answers.push_back(std::move(respond));
}

void WindowFixture::answerButton(const QString &label)
{
    answer([label](QDialog &dialog) { clickButton(dialog, label); });
}

void WindowFixture::answerFile(const QString &absolutePath)
{
    answer([absolutePath](QDialog &dialog) {
        dynamic_cast<QFileDialog &>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(absolutePath);
        dialog.accept();
    });
}

void WindowFixture::answerText(const QString &text)
{
    answer([text](QDialog &dialog) {
        dialog.findChild<QLineEdit *>()->setText(text);
        dialog.accept();
    });
}

void WindowFixture::answerOpenDialog()
{
    const QPointer dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("isBeingAnswered").toBool())
        return;
    if (m_answers.empty()) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        fail("Nobody expected the dialog: " + (box ? box->text() : dialog->windowTitle()));
        dialog->reject();
        return;
    }
    // From an event of its own, as the timer must go on for any dialog that the answer opens.
    dialog->setProperty("isBeingAnswered", true);
    QTimer::singleShot(0, dialog, [dialog, respond = m_answers.front()] {
        respond(*dialog);
        if (dialog && dialog->isVisible() && QTest::currentTestFailed())
            dialog->reject();
        if (dialog)
            dialog->setProperty("isBeingAnswered", false);
    });
    m_answers.pop_front();
}

void WindowFixture::activate()
{
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget() || m_window->isActiveWindow())
        return;
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window))
        fail("The window does not become active");
}

void clickButton(QWidget &parent, const QString &label)
{
    for (QAbstractButton *button : parent.findChildren<QAbstractButton *>()) {
        if (button->isVisibleTo(&parent) && button->isEnabled() && button->text().remove(u'&') == label)
            return button->click();
    }
    fail(QStringLiteral("There is no button '%1'").arg(label));
}

} // namespace branchline::test
