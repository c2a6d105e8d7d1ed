#include "core/exchange/translations/text_values.h"

#include "core/exchange/strings_context.h"
#include "core/languages/common/lexer.h"
#include "core/languages/common/prose.h"
#include "core/text/text_edit.h"
#include "core/text/unicode.h"

#include <QStringList>

#include <algorithm>
#include <map>
#include <set>

namespace branchline {
namespace {

bool compares(const Lexeme &lexeme)
{
    return lexeme.symbol.find_first_of("=<>") != std::string_view::npos;
}

TextValue readValue(std::string_view text, Range range)
{
    std::vector<Lexeme> lexemes(2);
    for (Range rest{range.begin + 2, range.end - 1}; lexemes.size() == 2 || lexemes.back().kind != Lexeme::Kind::End;)
        rest.begin = lexemes.emplace_back(readLexeme(text, rest)).range.end;

    TextValue value{range};
    for (std::size_t at = 2; at + 1 < lexemes.size(); ++at) {
        const Lexeme &lexeme = lexemes[at];
        if (lexeme.kind != Lexeme::Kind::String) {
            value.shape.append(lexeme.symbol.empty() ? lexeme.range.in(text) : lexeme.symbol) += ' ';
            continue;
        }
        const Range content = quotedString(text, lexeme.range)->content;
        const bool isArgument = lexemes[at - 1].symbol == "(" && lexemes[at - 2].kind == Lexeme::Kind::Name;
        const bool isRead = !isArgument && !compares(lexemes[at - 1]) && !compares(lexemes[at + 1]);
        value.shape.append("\"").append(isRead ? "" : content.in(text)).append("\" ");
        if (!isArgument)
            value.strings.push_back({content, isRead});
    }
    return value;
}

/// The first value of each shape that `others` lacks.
std::vector<TextValue> without(const std::vector<TextValue> &values, const std::vector<TextValue> &others)
{
    std::set<std::string_view> seen;
    for (const TextValue &other : others)
        seen.insert(other.shape);
    std::vector<TextValue> rest;
    std::ranges::copy_if(values, std::back_inserter(rest),
                         [&](const TextValue &value) { return seen.insert(value.shape).second; });
    return rest;
}

QString listed(const std::vector<TextValue> &values, std::string_view text)
{
    QStringList names;
    for (const TextValue &value : values)
        names.append(toQString(value.range.in(text)));
    return names.join(u", ");
}

} // namespace

std::vector<TextValue> valuesIn(std::string_view text)
{
    std::vector<TextValue> values;
    for (std::size_t at = text.find("${"); at != std::string_view::npos; at = text.find("${", at + 1)) {
        if (at > 0 && text[at - 1] == '$')
            continue;
        const auto open = static_cast<Offset>(at);
        const auto close = findValueEnd(text, {open, sizeOf(text)});
        // One that is not closed has a shape that no source has.
        values.push_back(close ? readValue(text, {open, *close + 1}) : TextValue{{open, sizeOf(text)}, "${"});
        at = values.back().range.end - 1;
    }
    return values;
}

std::string plainText(std::string_view between)
{
    std::string plain;
    for (std::size_t at = 0; at < between.size(); ++at) {
        if (between[at] != '$' || !between.substr(at).starts_with("$${"))
            plain += between[at];
    }
    return plain;
}

QString valueProblem(std::string_view source, std::string_view translation)
{
    const std::vector<TextValue> wanted = valuesIn(source);
    const std::vector<TextValue> given = valuesIn(translation);
    if (wanted.empty() && given.empty())
        return {};
    QStringList problems;
    if (const auto lost = without(wanted, given); !lost.empty())
        problems << Strings::tr("The translation has lost %1.").arg(listed(lost, source));
    if (const auto invented = without(given, wanted); !invented.empty()) {
        problems << Strings::tr("The translation has %1, which the source has not.").arg(listed(invented, translation));
    }
    return problems.join(u' ');
}

std::string withCurrentValues(std::string_view translation, std::string_view oldSource, std::string_view source)
{
    const std::vector<TextValue> before = valuesIn(oldSource);
    const std::vector<TextValue> now = valuesIn(source);
    const std::vector<TextValue> gone = without(before, now);
    const std::vector<TextValue> come = without(now, before);
    std::map<std::string_view, const TextValue *> successors;
    for (std::size_t at = 0; at < gone.size() && gone.size() == come.size(); ++at) {
        if (gone[at].strings.size() == come[at].strings.size())
            successors[gone[at].shape] = &come[at];
    }

    std::vector<TextEdit> edits;
    for (const TextValue &value : valuesIn(translation)) {
        const auto found = successors.find(value.shape);
        if (found == successors.end())
            continue;
        const TextValue &successor = *found->second;
        std::vector<TextEdit> words;
        for (std::size_t at = 0; at < value.strings.size(); ++at) {
            const Range content = successor.strings[at].content;
            if (successor.strings[at].isRead) {
                words.push_back({{content.begin - successor.range.begin, content.end - successor.range.begin},
                                 std::string(value.strings[at].content.in(translation))});
            }
        }
        edits.push_back({value.range, applyEdits(successor.range.in(source), std::move(words))});
    }
    return applyEdits(translation, std::move(edits));
}

} // namespace branchline
