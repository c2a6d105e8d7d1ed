#include "core/analysis/link/speakers.h"

#include "core/languages/common/node_builder.h"
#include "core/text/messages.h"

#include <algorithm>

namespace branchline::link {
namespace {

/// Unlike the start of a sentence that happens to have a colon in it.
bool looksLikeAName(std::string_view text)
{
    constexpr std::size_t longest = 40;
    const char32_t first = codePointAt(text, 0).value;
    return text.size() <= longest && std::ranges::count(text, ' ') <= 1 && QChar::isLetter(first) &&
           !QChar::isLower(first) && text.find_first_of("0123456789,!?\"") == std::string_view::npos;
}

} // namespace

Speakers::Speakers(Context &context) : m_context(context), m_characters(context.story.characters)
{
    context.forEachNamingStatement([&](const Statement &statement) {
        if (statement.keyword == Keyword::Character && statement.cause == kNone)
            declare(statement);
    });
    for (const std::string_view name : context.totals.capitalSpeakers)
        m_capitals.add(name, 0);
}

void Speakers::declare(const Statement &statement)
{
    const std::string_view name = m_context.text(statement.name);
    CharacterId id = declared(name);
    if (id == kNone) {
        id = append(m_characters, {name, {}, m_context.locate(statement.name)});
        m_declared.add(name, id);
    }
    m_context.mention(Mention::Kind::Character, Mention::Role::Declaration, id, statement.name);
}

CharacterId Speakers::declared(std::string_view name)
{
    return m_declared.find(name).value_or(NameTable::Entry{}).id;
}

bool Speakers::isDeclared(Range name)
{
    return !name.empty() && !m_declared.empty() && analyse(name).speaker.id != kNone;
}

bool Speakers::isPerson(std::string_view name)
{
    return m_capitals.exact(name) != kNone || declared(name) != kNone;
}

Speakers::Spelling Speakers::analyse(Range range)
{
    const std::string_view text = m_context.text(range);
    Spelling spelling{{declared(text)}, {0, range.size()}, m_context.locate(range)};
    const CodePoint last = codePointBefore(text, text.size());
    const Range open = findSymbol(text, spelling.name, '(');
    if (spelling.speaker.id == kNone && !open.empty() && narrowed(last.value) == ')') {
        spelling.name = trimmed(text, {0, open.begin});
        spelling.speaker.id = declared(spelling.name.in(text));
        if (spelling.speaker.id != kNone)
            spelling.speaker.direction = trimmed(Range{open.end, range.size() - last.size}.in(text));
    }
    return spelling;
}

Speakers::Speaker Speakers::resolve(Range name, bool isTentative)
{
    if (name.empty() || (isTentative && m_declared.empty()))
        return {};
    const std::string_view text = m_context.text(name);
    Index index = m_spellingIndex.exact(text);
    if (index == kNone) {
        index = append(m_spellings, analyse(name));
        m_spellingIndex.add(text, index);
    }

    Spelling &spelling = m_spellings[index];
    ++spelling.count;
    if (spelling.speaker.id == kNone && !isTentative)
        spelling.speaker.id = append(m_characters, {text});
    const bool isKnown = spelling.speaker.id != kNone && m_characters[spelling.speaker.id].isDeclared();
    if (isTentative && !isKnown)
        return {};
    m_context.mention(Mention::Kind::Character, Mention::Role::Use, spelling.speaker.id,
                      isKnown ? spelling.name.shifted(name.begin) : name);
    return spelling.speaker;
}

void Speakers::reportHints()
{
    // Of two names that are alike, the declared or the commoner one is taken to be right.
    std::vector<Index> weights(m_characters.size());
    NameTable everybody;
    for (CharacterId id = 0; id < m_characters.size(); ++id) {
        everybody.add(m_characters[id].name, id);
        weights[id] =
            m_characters[id].isDeclared() ? kNone : m_spellings[m_spellingIndex.exact(m_characters[id].name)].count;
    }

    NameTable reported;
    for (const Spelling &spelling : m_spellings) {
        const CharacterId id = spelling.speaker.id;
        const Location place{spelling.first.file, spelling.name.shifted(spelling.first.range.begin)};
        const std::string_view name = m_context.snapshot.textOf(place);
        if ((id == kNone ? !looksLikeAName(name) : m_characters[id].isDeclared()) || !reported.add(name, 0))
            continue;
        const auto near = everybody.nearest(name, countCodePoints(name) < 4 ? 0 : 1);
        const bool isNumbered = !name.empty() && name.back() >= '0' && name.back() <= '9';
        if (near && !isNumbered && weights[near->id] >= spelling.count &&
            (near->id < id || weights[near->id] > spelling.count))
            m_context.report(msg::kSimilarSpeaker, place, {std::string(name), std::string(near->name)}).replacement =
                near->name;
        else if (!m_declared.empty())
            m_context.report(msg::kUndeclaredSpeaker, place, {std::string(name)});
    }
}

} // namespace branchline::link
