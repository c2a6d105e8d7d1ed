#pragma once

#include "widgets/playtest/playtest.h"
#include "widgets/theme/palette.h"

#include <QWidget>

class QHBoxLayout;
class QTabWidget;

namespace branchline {

class EffectsPanel;
class RowList;
class TranscriptView;

/// The transcript above, and tabs for the state and for effects below.
class PlaytestPane : public QWidget
{
    Q_OBJECT
public:
    explicit PlaytestPane(Playtest &playtest, QWidget *parent = nullptr);

    [[nodiscard]] TranscriptView &transcript() const { return *m_transcript; }
    [[nodiscard]] EffectsPanel &effects() const { return *m_effects; }

    /// A button beside the heading, labelled with the action's iconText().
    void addButton(QAction *action);
    void addTab(QWidget *page, const QString &title);
    void setColours(const Colours &colours);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showState();

    Playtest &m_playtest;
    QHBoxLayout *m_header;
    TranscriptView *m_transcript;
    QTabWidget *m_tabs;
    RowList *m_state;
    EffectsPanel *m_effects;
};

} // namespace branchline
