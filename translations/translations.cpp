#include "translations/translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace branchline {
namespace {

constexpr auto kFolder = ":/translations";

/// Gives the language that was loaded, if any.
QString install(const QLocale &locale, const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(kFolder);
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
    return translator->language();
}

} // namespace

QStringList availableLanguages()
{
    QStringList languages;
    for (const QFileInfo &catalogue : QDir(kFolder).entryInfoList({"*.qm"}))
        languages << catalogue.baseName().section(u'_', 1);
    return languages;
}

QString nameOfLanguage(const QString &code)
{
    const QLocale::Language language = QLocale(code).language();
    // Qt names these two by one country.
    if (language == QLocale::English || language == QLocale::Spanish)
        return language == QLocale::English ? "English" : "Español";
    const QString own = language == QLocale::C ? QString() : QLocale(language).nativeLanguageName();
    return own.isEmpty() ? code : own.left(1).toUpper() + own.mid(1);
}

void installTranslations(const QString &language)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(kFolder));
    // English lies beneath, for its plurals. Qt's own buttons follow our language, so that no dialog mixes two.
    install(QLocale::English, "branchline", kFolder);
    const QString loaded = install(language.isEmpty() ? QLocale() : QLocale(language), "branchline", kFolder);
    if (!loaded.isEmpty())
        install(QLocale(loaded), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

void keepNumbersPlain()
{
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
}

} // namespace branchline
