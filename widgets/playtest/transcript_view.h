#pragma once

#include "widgets/playtest/playtest.h"
#include "widgets/playtest/row_list.h"

namespace branchline {

/// What has been played, and below it the options. It shows one page of entries at a time, so a transcript of any
/// length costs the same.
class TranscriptView : public RowList
{
    Q_OBJECT
public:
    explicit TranscriptView(Playtest &playtest, QWidget *parent = nullptr);

signals:
    void playWanted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();
    void announceNews();
    void turnTo(std::optional<std::size_t> end);
    [[nodiscard]] ListRow rowOf(std::size_t index) const;
    void describe(ListRow &row, std::size_t index, const Entry::Rolled &rolled) const;
    void addOptions(ListRows &rows) const;
    void addStatus(ListRows &rows);
    [[nodiscard]] QString labelOfOption(ArmId arm, const std::string &text) const;
    [[nodiscard]] std::function<void()> showing(Location location) const;

    Playtest &m_playtest;
    /// Where the page ends. Nothing while it follows the end of the transcript.
    std::optional<std::size_t> m_pageEnd;
    /// How long the transcript was when it was last announced, and the step of its last entry then.
    std::size_t m_toldCount = 0;
    StepId m_toldStep = kNone;
};

} // namespace branchline
