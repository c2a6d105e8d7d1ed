#pragma once

#include "widgets/theme/palette.h"
#include "widgets/translations/translation_rows.h"

#include <QAbstractTableModel>

#include <map>

namespace branchline {

/// Shows rows of one locale, and tells of what is typed into them.
class TranslationModel : public QAbstractTableModel
{
    Q_OBJECT
public:
    enum Column { StatusColumn, SpeakerColumn, SourceColumn, TranslationColumn, NoteColumn, ColumnCount };
    using Filter = TranslationRows::Filter;

    using QAbstractTableModel::QAbstractTableModel;

    void show(TranslationRows rows);
    [[nodiscard]] const TranslationStatePtr &state() const { return m_state; }
    void setColours(const Colours &colours) { m_colours = colours; }

    /// An index into the state's lines; kNone for a row that is set aside, or no row.
    [[nodiscard]] Index lineAt(int row) const;
    [[nodiscard]] std::string idAt(int row) const;
    /// -1 if there is none.
    [[nodiscard]] int rowOf(std::string_view id) const;
    [[nodiscard]] Standing standingAt(int row) const;
    /// Says that a stale translation is right as it stands.
    void confirm(int row);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void translated(const branchline::TranslationStatePtr &state, const std::string &locale, branchline::Index line,
                    const std::string &text);

private:
    void translate(int row, const std::string &text);
    [[nodiscard]] QString textAt(int row, int column) const;
    [[nodiscard]] QString noteAt(int row) const;
    [[nodiscard]] QColor colourAt(int row, int column) const;

    TranslationStatePtr m_state;
    const TranslationState::Locale *m_locale = nullptr;
    Filter m_filter = Filter::All;
    std::vector<Index> m_rows;
    /// By id: what was typed, until a newer state has it.
    std::map<std::string, Translation, std::less<>> m_typed;
    Colours m_colours;
};

} // namespace branchline
