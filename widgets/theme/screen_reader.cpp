#include "widgets/theme/screen_reader.h"

#include <QAccessibleObject>
#include <QApplication>
#include <QLabel>
#include <QTimer>

namespace branchline {
namespace {

using namespace std::chrono_literals;

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void speak(QWidget &window, const QString &text)
{
    QAccessibleAnnouncementEvent event(&window, text);
    QAccessible::updateAccessibility(&event);
}

#else

/// Orca reads a notification as it appears. It remembers names, so each text needs one of its own.
class Notification : public QAccessibleObject
{
public:
    Notification(QWidget &window, QString text) : QAccessibleObject(new QObject(&window)), m_text(std::move(text)) {}

    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Notification; }
    [[nodiscard]] QAccessible::State state() const override { return {}; }
    [[nodiscard]] QString text(QAccessible::Text which) const override
    {
        return which == QAccessible::Name ? m_text : QString();
    }
    [[nodiscard]] QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(object()->parent());
    }
    [[nodiscard]] QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }

private:
    QString m_text;
};

void speak(QWidget &window, const QString &text)
{
    // Qt owns the interface from here on, and deletes it with its object.
    auto *notification = new Notification(window, text);
    QAccessible::registerAccessibleInterface(notification);
    QTimer::singleShot(30s, notification->object(), &QObject::deleteLater);
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace

void announce(const QWidget &source, const QString &text)
{
    if (!QAccessible::isActive() || text.isEmpty())
        return;
    // After any move of the focus that the same key brings, which would cut the speech off.
    QTimer::singleShot(50ms, source.window(), [window = source.window(), text] { speak(*window, text); });
}

void showAndAnnounce(QLabel &label, const QString &text)
{
    if (text != label.text() && label.parentWidget() && label.parentWidget()->isVisible())
        announce(label, text);
    label.setText(text);
}

void announceFocusedPart()
{
    QAccessibleInterface *whole =
        QAccessible::isActive() ? QAccessible::queryAccessibleInterface(QApplication::focusWidget()) : nullptr;
    // A part that is a widget speaks for itself.
    if (QAccessibleInterface *part = whole ? whole->focusChild() : nullptr; part && !part->object()) {
        QAccessibleEvent event(part, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace branchline
