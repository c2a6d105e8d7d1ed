#pragma once

#include <QStringList>

namespace branchline {

/// The languages that have a catalogue, as in "de" and "zh_CN".
[[nodiscard]] QStringList availableLanguages();

/// In that language, as "Deutsch" for de or de_CH. The code itself if it names none.
[[nodiscard]] QString nameOfLanguage(const QString &code);

/// Has tr() speak `language`, or the system's if that is empty, and English where there is no catalogue for it.
/// It takes the place of an earlier call.
void installTranslations(const QString &language = {});

/// Call it once the application object is made. That gives the C library the system's decimal comma, which
/// libxlsxwriter would write into workbooks.
void keepNumbersPlain();

} // namespace branchline
