#include "widgets/translations/translation_rows.h"

#include <QStringDecoder>
#include <QStringMatcher>

#include <tsl/robin_set.h>

namespace branchline {
namespace {

using Filter = TranslationRows::Filter;

class Search
{
public:
    explicit Search(const QString &words) : m_matcher(words, Qt::CaseInsensitive), m_isEmpty(words.isEmpty()) {}

    [[nodiscard]] bool isEmpty() const { return m_isEmpty; }

    [[nodiscard]] bool isIn(std::initializer_list<std::string_view> texts)
    {
        return m_isEmpty || std::ranges::any_of(texts, [&](std::string_view text) {
                   m_buffer.resize(m_decoder.requiredSpace(std::ssize(text)));
                   const QChar *end = m_decoder.appendToBuffer(m_buffer.data(), text);
                   return m_matcher.indexIn(QStringView(m_buffer.constData(), end)) >= 0;
               });
    }

private:
    QStringMatcher m_matcher;
    bool m_isEmpty;
    QStringDecoder m_decoder{QStringDecoder::Utf8, QStringDecoder::Flag::Stateless};
    QString m_buffer;
};

void listLines(TranslationRows &rows, Search &search)
{
    const StoryLines &lines = rows.state->settled.lines;
    for (Index index = 0; index < lines.entries.size(); ++index) {
        const Status status = rows.locale->statuses[index];
        const bool passes =
            rows.filter == Filter::All ||
            (status != Status::Translated && (status == Status::Missing) == (rows.filter == Filter::Missing));
        if (!passes || !lines.isShown(index))
            continue;
        const LineEntry &line = lines.entries[index];
        const Translation *entry = search.isEmpty() ? nullptr : rows.locale->catalogue->find(line.id);
        if (search.isIn({line.text, entry ? entry->text : std::string_view(), line.speaker, line.node, line.id}))
            rows.indices.push_back(index);
    }
}

void listAside(TranslationRows &rows, Search &search)
{
    tsl::robin_set<std::string_view> live;
    for (const LineEntry &line : rows.state->settled.lines.entries)
        live.insert(line.id);
    const std::vector<TranslationPtr> &all = rows.locale->catalogue->all();
    for (Index index = 0; index < all.size(); ++index) {
        const Translation &entry = *all[index];
        if (!entry.text.empty() && !live.contains(entry.id) && search.isIn({entry.source, entry.text, entry.id}))
            rows.indices.push_back(index);
    }
}

} // namespace

TranslationRows listed(TranslationRows rows, const QString &search)
{
    Search words(search);
    if (rows.locale && rows.locale->catalogue && rows.state->error.isEmpty())
        rows.filter == Filter::Aside ? listAside(rows, words) : listLines(rows, words);
    return rows;
}

} // namespace branchline
