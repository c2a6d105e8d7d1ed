#pragma once

#include "widgets/theme/palette.h"

#include <QListView>

#include "widgets/theme/screen_reader.h"
#include <functional>
#include <optional>

namespace branchline {

/// One row of any of the playtest's lists: what it shows, and what can be done with it. All text is plain.
struct ListRow {
    enum class Look : std::uint8_t {
        /// A card, with `lead` as its speaker.
        Speech,
        /// A button, with `lead` as its number; and one that is greyed.
        Option,
        HiddenOption,
        /// An option that was picked.
        Pick,
        /// Wrapped text, with `aside` at the right. A Note is smaller, and a Heading has room above it.
        Plain,
        Note,
        Heading,
        /// A gauge between `text` and `aside`, and a bar behind `text`. Both are filled to `share`.
        Meter,
        Odds,
    };
    enum class Tone : std::uint8_t { Text, Muted, Accent, Good, Caution, Danger };
    struct Command {
        QString label;
        std::function<void()> run;
    };

    Look look = Look::Plain;
    QString text;
    QString aside;
    QString lead;
    Tone tone = Tone::Text;
    Tone asideTone = Tone::Muted;
    /// The name whose colour `lead` has, if not that of `tone`.
    std::string speaker;
    double share = 0;
    QString tip;
    /// For a click, or Enter.
    std::function<void()> activate;
    /// If set, a click or Enter opens a field that holds `editText`, and this gets what was typed.
    std::function<void(const QString &)> edit;
    QString editText;
    /// For the context menu.
    std::vector<Command> commands;
    /// What a screen reader says for a `lead` that is only a sign.
    QString spokenLead;

    [[nodiscard]] QString spokenText() const;
};

using ListRows = std::vector<ListRow>;

[[nodiscard]] inline ListRow headingRow(const QString &text)
{
    return {.look = ListRow::Look::Heading, .text = text, .tone = ListRow::Tone::Muted};
}

[[nodiscard]] inline ListRow linkRow(const QString &text, std::function<void()> run)
{
    return {.look = ListRow::Look::Note, .text = text, .tone = ListRow::Tone::Accent, .activate = std::move(run)};
}

/// For the end of a list that was cut short.
[[nodiscard]] ListRow restRow(std::size_t count);

class RowModel;
class RowPainter;

class RowList : public QuietView<QListView>
{
    Q_OBJECT
public:
    RowList(const char *name, const QString &accessibleName, QWidget *parent = nullptr);

    /// Keeps the scroll position and the current row. While a field is open, the rows wait until it closes.
    void setRows(ListRows rows);
    [[nodiscard]] const ListRows &rows() const;
    void setColours(const Colours &colours);

    /// Does what a click does.
    void trigger(int row);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    RowModel *m_model;
    RowPainter *m_painter;
    std::optional<ListRows> m_waiting;
    bool m_isSecondClick = false;
};

} // namespace branchline
