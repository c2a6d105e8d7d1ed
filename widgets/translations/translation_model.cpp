#include "widgets/translations/translation_model.h"

#include "core/exchange/sheets/sheet_import.h"
#include "core/text/unicode.h"

namespace branchline {

void TranslationModel::show(TranslationRows rows)
{
    beginResetModel();
    if (rows.locale != m_locale)
        m_typed.clear();
    m_state = std::move(rows.state);
    m_locale = rows.locale;
    m_filter = rows.filter;
    m_rows = std::move(rows.indices);
    endResetModel();
}

Index TranslationModel::lineAt(int row) const
{
    return m_filter == Filter::Aside || row < 0 || row >= rowCount() ? kNone : m_rows[row];
}

std::string TranslationModel::idAt(int row) const
{
    return lineAt(row) == kNone ? std::string() : std::string(m_state->settled.lines.entries[lineAt(row)].id);
}

int TranslationModel::rowOf(std::string_view id) const
{
    if (id.empty() || m_filter == Filter::Aside)
        return -1;
    const auto found =
        std::ranges::find(m_rows, id, [&](Index line) { return m_state->settled.lines.entries[line].id; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

Standing TranslationModel::standingAt(int row) const
{
    if (lineAt(row) == kNone)
        return {};
    const LineEntry &line = m_state->settled.lines.entries[lineAt(row)];
    const auto typed = m_typed.find(line.id);
    return standingOf(line.text, typed != m_typed.end() ? &typed->second : m_locale->catalogue->find(line.id));
}

void TranslationModel::confirm(int row)
{
    if (const Standing standing = standingAt(row); standing.status == Status::Stale)
        translate(row, standing.text);
}

void TranslationModel::translate(int row, const std::string &text)
{
    const Index line = lineAt(row);
    m_typed[idAt(row)] = {.source = std::string(m_state->settled.lines.entries[line].text), .text = text};
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    // Copies, as whoever listens may bring a new state.
    emit translated(TranslationStatePtr(m_state), std::string(m_locale->name), line, text);
}

int TranslationModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TranslationModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString TranslationModel::noteAt(int row) const
{
    const Standing standing = standingAt(row);
    const Translation *entry = m_locale->catalogue->find(idAt(row));
    QStringList notes{standing.problem, toQString(noteOf(*m_state->snapshot, m_state->settled.lines, lineAt(row)))};
    if (standing.status == Status::Stale && entry &&
        entry->translatedSource() != m_state->settled.lines.entries[lineAt(row)].text)
        notes.prepend(tr("Was: %1").arg(toQString(entry->translatedSource())));
    notes.removeAll(QString());
    return notes.join(u'\n');
}

QString TranslationModel::textAt(int row, int column) const
{
    if (m_filter == Filter::Aside) {
        const Translation &entry = *m_locale->catalogue->all()[m_rows[row]];
        return QStringList{tr("Set aside"), {}, toQString(entry.translatedSource()), toQString(entry.text), {}}[column];
    }
    const LineEntry &line = m_state->settled.lines.entries[m_rows[row]];
    switch (column) {
    case StatusColumn:
        return QStringList{tr("Missing"), tr("Stale"), tr("Broken"),
                           tr("Done")}[static_cast<int>(standingAt(row).status)];
    case SpeakerColumn:
        if (line.kind == LineEntry::Kind::Option)
            return tr("(option)");
        return line.kind == LineEntry::Kind::Name ? tr("(name)") : toQString(line.speaker);
    case SourceColumn:
        return toQString(line.text);
    case TranslationColumn:
        return toQString(standingAt(row).text);
    default:
        return noteAt(row);
    }
}

QColor TranslationModel::colourAt(int row, int column) const
{
    if (column == SourceColumn || column == TranslationColumn)
        return m_colours.text;
    if (column == NoteColumn || lineAt(row) == kNone)
        return m_colours.mutedText;
    if (column == StatusColumn) {
        const std::array colours{m_colours.mutedText, m_colours.caution, m_colours.danger, m_colours.good};
        return colours[static_cast<std::size_t>(standingAt(row).status)];
    }
    const LineEntry &line = m_state->settled.lines.entries[lineAt(row)];
    return line.kind == LineEntry::Kind::Line ? m_colours.speaker(line.speaker) : m_colours.mutedText;
}

QVariant TranslationModel::data(const QModelIndex &index, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textAt(index.row(), index.column());
    case Qt::ForegroundRole:
        return colourAt(index.row(), index.column());
    case Qt::ToolTipRole: {
        if (lineAt(index.row()) == kNone)
            return {};
        const LineEntry &line = m_state->settled.lines.entries[lineAt(index.row())];
        QStringList parts{toQString(line.file), toQString(line.node), toQString(line.id)};
        parts.removeAll(QString());
        return QStringLiteral("<p style='white-space:pre'>%1</p>").arg(parts.join(u" · ").toHtmlEscaped());
    }
    default:
        return {};
    }
}

QVariant TranslationModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Status"), tr("Speaker"), tr("Source"), tr("Translation"), tr("Note")}[section];
}

Qt::ItemFlags TranslationModel::flags(const QModelIndex &index) const
{
    const bool isEditable = index.column() == TranslationColumn && m_filter != Filter::Aside;
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool TranslationModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (const std::string text = cleanedText(value.toString().toStdString()); text != standingAt(index.row()).text)
        translate(index.row(), text);
    return true;
}

} // namespace branchline
