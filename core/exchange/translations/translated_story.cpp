#include "core/exchange/translations/translated_story.h"

#include "core/exchange/translations/text_values.h"
#include "core/languages/common/lexer.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>

namespace branchline {
namespace {

class Translator
{
public:
    explicit Translator(Story &story) : m_story(story) {}

    Span addText(std::string_view given, std::string_view source, Span sourceParts)
    {
        if (given.empty())
            return sourceParts;
        const std::string_view text = keep(given);
        const std::vector<TextValue> values = valuesIn(text);
        const auto expressions = values.empty() ? Expressions() : expressionsOf(source, sourceParts);
        const Index first = sizeOf(m_story.parts);
        Offset done = 0;
        for (const TextValue &value : values) {
            const auto found = expressions.find(value.shape);
            if (found == expressions.end())
                continue;
            addLiteral(Range{done, value.range.begin}.in(text));
            std::span<const TextValue::String> strings = value.strings;
            const ExprId expression = strings.empty() ? found->second : reworded(found->second, text, strings);
            m_story.parts.push_back({{}, expression});
            done = value.range.end;
        }
        addLiteral(text.substr(done));
        return spanSince(first, m_story.parts);
    }

private:
    using Expressions = std::map<std::string, ExprId>;

    [[nodiscard]] Expressions expressionsOf(std::string_view source, Span parts) const
    {
        Expressions byShape;
        const std::vector<TextValue> values = valuesIn(source);
        auto value = values.begin();
        for (const TextPart &part : parts.in(m_story.parts)) {
            if (part.value != kNone && value != values.end())
                byShape.try_emplace((value++)->shape, part.value);
        }
        return byShape;
    }

    /// A copy of the tree in which the strings, from left to right, are the translation's.
    ExprId reworded(ExprId id, std::string_view text, std::span<const TextValue::String> &strings)
    {
        Expression expression = m_story.expressions[id];
        if (expression.op == Op::String && !strings.empty()) {
            expression.subject = append(m_story.strings, keep(unescaped(strings.front().content.in(text))));
            strings = strings.subspan(1);
        }
        for (ExprId &operand : expression.operands)
            operand = operand == kNone ? kNone : reworded(operand, text, strings);
        return append(m_story.expressions, expression);
    }

    void addLiteral(std::string_view between)
    {
        if (!between.empty())
            m_story.parts.push_back(
                {between.find("$${") == std::string_view::npos ? between : keep(plainText(between))});
    }

    /// In large blocks, as the window's thread may be the one to free them.
    std::string_view keep(std::string_view text)
    {
        constexpr std::size_t blockSize = 64 << 10;
        if (!m_block || m_block->capacity() - m_block->size() < text.size()) {
            m_block = std::make_shared<std::string>();
            m_block->reserve(std::max(blockSize, text.size()));
            m_story.texts.push_back(m_block);
        }
        const std::size_t start = m_block->size();
        return std::string_view(m_block->append(text)).substr(start);
    }

    Story &m_story;
    std::shared_ptr<std::string> m_block;
};

void appendAccented(std::string &pseudo, std::string_view text, char &closer)
{
    static const QString lower = QStringLiteral("áƀçðéƒĝĥíĵķļɱñöþǫŕšţûṽŵẋýž");
    static const QString upper = QStringLiteral("ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ");
    for (const char byte : text) {
        const bool isMarkup = closer != 0;
        if (const std::size_t opener = std::string_view("<[{").find(byte);
            !isMarkup && opener != std::string_view::npos)
            closer = ">]}"[opener];
        else if (byte == closer)
            closer = 0;
        if (!isMarkup && byte >= 'a' && byte <= 'z')
            pseudo += QString(lower[byte - 'a']).toStdString();
        else if (!isMarkup && byte >= 'A' && byte <= 'Z')
            pseudo += QString(upper[byte - 'A']).toStdString();
        else
            pseudo += byte;
    }
}

} // namespace

Story translatedStory(const Story &story, const StoryLines &lines, const std::function<std::string(Index)> &textOf)
{
    Story copy = story;
    Translator translator(copy);
    std::vector<Span> texts(lines.entries.size());
    for (Index line = 0; line < texts.size(); ++line) {
        const Span source = lines.origins[line].text;
        texts[line] = source.empty() ? source : translator.addText(textOf(line), lines.entries[line].text, source);
    }
    for (StepId step = 0; step < copy.steps.size(); ++step) {
        if (auto *line = std::get_if<Line>(&copy.steps[step].what))
            line->text = texts[lines.ofStep[step]];
    }
    for (ArmId arm = 0; arm < copy.arms.size(); ++arm) {
        if (lines.ofArm[arm] != kNone)
            copy.arms[arm].text = texts[lines.ofArm[arm]];
    }
    for (CharacterId character = 0; character < copy.characters.size(); ++character) {
        if (lines.ofCharacter[character] != kNone)
            copy.characters[character].shownName = texts[lines.ofCharacter[character]];
    }
    return copy;
}

std::string pseudoTranslation(std::string_view source)
{
    std::string pseudo = "«";
    char closer = 0;
    Offset done = 0;
    std::size_t length = 0;
    const auto addUpTo = [&](Offset end) {
        const std::string_view between = Range{done, end}.in(source);
        appendAccented(pseudo, between, closer);
        length += countCodePoints(between);
    };
    for (const TextValue &value : valuesIn(source)) {
        addUpTo(value.range.begin);
        done = value.range.begin;
        // Of a value, only the words that players read are translated. An escape in them must stay one.
        for (const auto &[content, isRead] : value.strings) {
            if (!isRead || content.in(source).find('\\') != std::string_view::npos)
                continue;
            pseudo += Range{done, content.begin}.in(source);
            char closerInString = 0;
            appendAccented(pseudo, content.in(source), closerInString);
            done = content.end;
        }
        pseudo += Range{done, value.range.end}.in(source);
        done = value.range.end;
    }
    addUpTo(sizeOf(source));

    // In words, so that the longer text can still be wrapped. Short texts grow most in translation.
    constexpr std::size_t wordLength = 6;
    for (std::size_t added = 0; added < std::max(length * 2 / 5, wordLength - 2); ++added)
        pseudo += added % wordLength == 0 ? " " : "·";
    return pseudo + "»";
}

} // namespace branchline
