#include "widgets/theme/theme.h"

#include "widgets/theme/desktop_scheme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QLabel>
#include <QPixmapCache>
#include <QStyle>
#include <QToolTip>

namespace branchline {
namespace {

QPalette paletteOf(const Colours &colours)
{
    QPalette palette(colours.raised, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.mutedText, colours.panel, 0.35));
    }
    palette.setColor(QPalette::Base, colours.canvas);
    palette.setColor(QPalette::AlternateBase, colours.raised);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    palette.setColor(QPalette::Mid, colours.border);
    return palette;
}

QString styleSheetOf(const Colours &colours)
{
    QFile file(":/theme/style.qss");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char *, QColor>> names{
        {"@canvas", colours.canvas},
        {"@panel", colours.panel},
        {"@raised", colours.raised},
        {"@selection", colours.selection},
        {"@border", colours.border},
        {"@text", colours.text},
        {"@muted", colours.mutedText},
        {"@accent", colours.accent},
        {"@onAccent", colours.onAccent},
        {"@hoverAccent", blend(colours.accent, colours.text, 0.2)},
        {"@outline", blend(colours.panel, colours.mutedText, 0.75)},
        {"@danger", colours.danger},
        {"@notice", blend(colours.panel, colours.caution, 0.16)},
    };
    for (const auto &[name, colour] : names)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet.replace("@tick",
                         colours.onAccent.lightness() < 128 ? ":/icons/tick-dark.svg" : ":/icons/tick-light.svg");
}

bool systemIsDark()
{
    // An empty palette gives the application that of the system back.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.window().color().lightness() < system.windowText().color().lightness();
}

} // namespace

Theme::Theme(Mode mode, QObject *parent) : QObject(parent), m_mode(mode), m_desktop(new DesktopScheme(this))
{
    m_desktop->followSession();
    connect(m_desktop, &DesktopScheme::changed, this, &Theme::apply);
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    // Under a style sheet, Fusion caches its arrows anew at each paint and so fills whatever room there is.
    QPixmapCache::setCacheLimit(1024);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);
    apply();
}

void Theme::setMode(Mode mode)
{
    m_mode = mode;
    apply();
    emit modeChanged();
}

void Theme::noticeEvent(const QEvent &event)
{
    if (event.type() == QEvent::ThemeChange && m_mode == Mode::System)
        QMetaObject::invokeMethod(this, &Theme::apply, Qt::QueuedConnection);
}

void Theme::apply()
{
    const bool isDark =
        m_mode == Mode::System ? m_desktop->prefersDark().value_or(systemIsDark()) : m_mode == Mode::Dark;
    const Colours *colours = isDark ? &darkColours() : &lightColours();
    QApplication::setPalette(paletteOf(*colours));
    if (std::exchange(m_colours, colours) == colours)
        return;
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheetOf(*colours));
    emit coloursChanged(*colours);
}

QFont textFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
#ifdef Q_OS_WIN
    font.setFamily("Consolas"); // Qt would give Courier New.
#endif
    font.setPointSizeF(QApplication::font().pointSizeF() + 1);
    return font;
}

QFont headingFont()
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.85);
    font.setWeight(QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    return font;
}

QLabel *headingLabel(const QString &text, QWidget *parent)
{
    auto *label = new QLabel(text, parent);
    label->setTextFormat(Qt::PlainText);
    label->setFont(headingFont());
    label->setProperty("role", "muted");
    return label;
}

} // namespace branchline
