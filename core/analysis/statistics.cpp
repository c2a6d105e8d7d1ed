#include "core/analysis/statistics.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace branchline {
namespace {

void add(Tally &to, const Tally &more)
{
    to.words += more.words;
    to.lines += more.lines;
    to.nodes += more.nodes;
    to.options += more.options;
    to.endings += more.endings;
}

bool partsWords(char32_t character)
{
    const bool isWidePunctuation = character >= 0x3000 && QChar::isPunct(character);
    return isSpace(character) || character == U'—' || character == U'–' || character == U'…' || isWidePunctuation;
}

class Counter
{
public:
    explicit Counter(const Snapshot &snapshot)
        : m_snapshot(snapshot), m_story(snapshot.story), m_lastSpokeIn(m_story.characters.size() + 1, kNone)
    {
        m_result.files.resize(m_story.conversations.size());
        // The last stands for narration until the end.
        m_result.speakers.resize(m_lastSpokeIn.size());
    }

    Statistics count() &&
    {
        for (NodeId node = 0; node < m_story.nodes.size(); ++node)
            countNode(node);
        for (const Tally &file : m_result.files)
            add(m_result.total, file);
        m_result.narration = m_result.speakers.back();
        m_result.speakers.pop_back();
        return std::move(m_result);
    }

private:
    void countNode(NodeId id)
    {
        const Node &node = m_story.nodes[id];
        // What stands for the start of an empty file.
        if (node.nameRange.empty() && node.steps.empty())
            return;
        m_file = &m_result.files[node.conversation];
        ++m_file->nodes;
        if (const std::optional<std::vector<TextPart>> offer = offerOf(m_snapshot, id))
            countOption(*offer);
        m_lastSpeaker = sizeOf(m_story.characters);
        countBlock(node.steps, m_lastSpeaker);
        m_file->endings += node.isEnding ? 1 : 0;
        m_result.speakers[m_lastSpeaker].endings += node.isEnding ? 1 : 0;
    }

    void countBlock(Span block, Index speaker)
    {
        for (const StepId id : m_story.block(block)) {
            const Step &step = m_story.steps[id];
            if (const auto *line = step.as<Line>()) {
                speaker = m_lastSpeaker = std::min(line->speaker, sizeOf(m_story.characters));
                const Tally spoken{.words = countWords(line->text.in(m_story.parts)), .lines = 1};
                add(*m_file, spoken);
                add(m_result.speakers[speaker], spoken);
                m_result.speakers[speaker].nodes +=
                    std::exchange(m_lastSpokeIn[speaker], step.node) != step.node ? 1 : 0;
            } else if (const auto *fork = step.as<Fork>()) {
                countFork(*fork, speaker);
                if (fork->kind != Fork::Kind::Choice)
                    speaker = m_lastSpeaker;
            }
        }
    }

    void countFork(const Fork &fork, Index speaker)
    {
        for (const Arm &arm : fork.arms.in(m_story.arms)) {
            if (fork.kind == Fork::Kind::Choice && (!arm.text.empty() || arm.offeredBy != kNone)) {
                ++m_result.speakers[speaker].options;
                if (arm.offeredBy == kNone)
                    countOption(arm.text.in(m_story.parts));
            }
            countBlock(arm.steps, speaker);
        }
    }

    void countOption(std::span<const TextPart> text)
    {
        const std::size_t words = countWords(text);
        add(*m_file, {.words = words, .options = 1});
        m_result.optionWords += words;
    }

    const Snapshot &m_snapshot;
    const Story &m_story;
    Statistics m_result;
    std::vector<NodeId> m_lastSpokeIn;
    Tally *m_file = nullptr;
    Index m_lastSpeaker = 0;
};

} // namespace

Statistics statisticsOf(const Snapshot &snapshot)
{
    return Counter(snapshot).count();
}

std::vector<CharacterId> castOf(const Story &story, const Statistics &statistics)
{
    std::vector<CharacterId> cast;
    for (CharacterId id = 0; id < story.characters.size(); ++id) {
        if (statistics.speakers[id].lines > 0 || story.characters[id].isDeclared())
            cast.push_back(id);
    }
    std::ranges::stable_sort(cast, std::greater(), [&](CharacterId id) { return statistics.speakers[id].words; });
    return cast;
}

std::size_t countWords(std::span<const TextPart> text)
{
    std::size_t words = 0;
    // A number, so that ASCII takes no branch: the end of each word would be one that the processor guesses wrong.
    unsigned isInWord = 0;
    const auto takeLetter = [&] { words += std::exchange(isInWord, 1) ^ 1; };
    for (const TextPart &part : text) {
        if (part.value != kNone)
            takeLetter();
        const std::string_view literal = part.literal;
        for (std::size_t at = 0; at < literal.size();) {
            if (const auto byte = static_cast<unsigned char>(literal[at]); byte < 0x80) {
                const unsigned isLetter = unsigned{(byte | 0x20U) - 'a' < 26} | unsigned{byte - unsigned{'0'} < 10};
                words += isLetter & ~isInWord;
                isInWord = isLetter | (isInWord & unsigned{byte > ' '});
                ++at;
                continue;
            }
            const CodePoint found = codePointAt(literal, at);
            at += found.size;
            if (isChineseOrJapanese(found.value)) {
                ++words;
                isInWord = 0;
            } else if (partsWords(found.value)) {
                isInWord = 0;
            } else if (QChar::isLetterOrNumber(found.value)) {
                takeLetter();
            }
        }
    }
    return words;
}

std::optional<std::vector<TextPart>> offerOf(const Snapshot &snapshot, NodeId node)
{
    const ParsedNode &syntax = snapshot.syntaxOf(node);
    if (syntax.items.empty() || syntax.items.front().kind != ItemKind::Offer)
        return std::nullopt;
    const std::string_view source = snapshot.textOf({snapshot.story.fileOf(node), snapshot.story.nodes[node].range});
    std::vector<TextPart> parts;
    for (const Piece &piece : syntax.items.front().text.in(syntax.pieces)) {
        if (piece.kind == Piece::Kind::Computed)
            parts.push_back({{}, piece.value});
        else
            parts.push_back({piece.kind == Piece::Kind::Literal ? piece.range.in(source) : " "});
    }
    return parts;
}

bool isChineseOrJapanese(char32_t character)
{
    // The mark that lengthens a kana belongs to no one script.
    if (character == U'ー' || character == U'ｰ')
        return true;
    const QChar::Script script = QChar::script(character);
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana ||
           script == QChar::Script_Bopomofo;
}

} // namespace branchline
