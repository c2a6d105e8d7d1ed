#pragma once

#include "widgets/theme/palette.h"
#include "widgets/translations/translation_state.h"

#include "widgets/theme/screen_reader.h"
#include <QListWidget>

namespace branchline {

/// The project's locales, each with a bar of its progress.
class LocaleList : public QuietView<QListWidget>
{
    Q_OBJECT
public:
    explicit LocaleList(QWidget *parent = nullptr);

    /// Makes `wanted` the current one if it is there, or else the first.
    void showLocales(std::span<const TranslationState::Locale> locales, std::string_view wanted);
    void setColours(const Colours &colours);

private:
    Colours m_colours;
};

} // namespace branchline
