#pragma once

#include "widgets/translations/translation_model.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QLineEdit;
class QToolBar;

namespace branchline {

class LocaleList;
class TranslationTable;

/// The locales with their progress, beside the lines of the chosen one.
class TranslationsPanel : public QWidget
{
    Q_OBJECT
public:
    explicit TranslationsPanel(QWidget *parent = nullptr);

    /// While a translation is being typed, the new state waits.
    void setState(TranslationStatePtr state);
    /// For another project.
    void clear();
    void setColours(const Colours &colours);
    /// Below the locales, and at the end of the bar.
    void setActions(QAction *addLocale, const QList<QAction *> &others);

    /// Empty if the project has none.
    [[nodiscard]] const std::string &currentLocale() const { return m_locale; }
    /// It may be one that only the next state has.
    void chooseLocale(const std::string &locale);
    [[nodiscard]] TranslationModel &model() const { return *m_model; }

signals:
    void shown();
    void localeChosen();
    void lineChosen(const branchline::Snapshot &snapshot, branchline::Location location);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void makeBar();
    void makeRowActions();
    void refresh();
    void showRows(TranslationRows rows);
    void revealCurrentLine();
    [[nodiscard]] static QString placeholderFor(const TranslationRows &rows);

    TranslationModel *m_model;
    TranslationTable *m_table;
    LocaleList *m_locales;
    QButtonGroup *m_filters;
    QLineEdit *m_search;
    QBoxLayout *m_side;
    QBoxLayout *m_bar;
    /// It puts what a narrow window has no room for into a menu.
    QToolBar *m_commands;
    QAction *m_confirm = nullptr;
    TranslationStatePtr m_state = std::make_shared<TranslationState>();
    TranslationStatePtr m_waiting;
    std::string m_locale;
    /// Rows for which every text has to be read are listed off the window's thread.
    QFutureWatcher<TranslationRows> m_listing;
    QThreadPool m_thread;
};

} // namespace branchline
