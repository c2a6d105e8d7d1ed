#include "core/exchange/import/twine/markup_reader.h"

#include "core/exchange/import/twine/twine_story.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace branchline::importing::twine {
namespace {

using Kind = Markup::Kind;

/// No link or tag is longer than this, so that a text full of brackets costs no more than its length.
constexpr std::size_t kReach = 2048;
constexpr int kDeepest = 40;

std::unique_ptr<MarkupReader> readerFor(const MarkupReader::Setting &setting)
{
    if (!setting.format)
        return std::make_unique<MarkupReader>(setting);
    return setting.format == Grammar::Harlowe ? harloweReader(setting) : sugarCubeReader(setting);
}

bool mayBeMarkup(char byte)
{
    static constexpr auto table = [] {
        std::array<bool, 256> isSign{};
        for (const char sign : std::string_view("\n\\[]<>(){}$_&|`/'\"@"))
            isSign[static_cast<unsigned char>(sign)] = true;
        return isSign;
    }();
    return table[static_cast<unsigned char>(byte)];
}

/// The value of `name="…"` in an HTML tag.
std::string_view attributeIn(std::string_view tag, std::string_view name)
{
    const std::size_t at = tag.find(' ' + std::string(name) + '=');
    const std::string_view value = at == std::string_view::npos ? "" : tag.substr(at + name.size() + 2);
    const std::size_t end = value.starts_with('"') || value.starts_with('\'') ? value.find(value[0], 1) : 0;
    return end == 0 || end == std::string_view::npos ? std::string_view() : value.substr(1, end - 1);
}

} // namespace

MarkupReader::MarkupReader(const Setting &setting)
    : m_text(setting.text),
      m_origin(setting.origin),
      m_format(setting.format),
      m_isTitle(setting.isTitle),
      m_depth(setting.depth)
{}

Markups MarkupReader::readAll(bool joinsLines)
{
    m_joining = joinsLines ? 1 : 0;
    Markups markups;
    readBlock(markups);
    return markups;
}

void MarkupReader::readBlock(Markups &markups)
{
    ++m_depth;
    while (!rest().empty() && !isAtCloser()) {
        if (takeOwn(markups) || takeShared(markups))
            continue;
        const std::string_view ahead = rest();
        const std::string_view words(ahead.begin(), std::find_if(ahead.begin() + 1, ahead.end(), mayBeMarkup));
        takeText(markups, words.size(), words);
    }
    --m_depth;
    finishBlock(markups);
}

bool MarkupReader::canGoDeeper() const
{
    return m_depth < kDeepest;
}

bool MarkupReader::takeOwn(Markups &markups)
{
    if (!takeBetween(markups, "<%", "%>", Kind::Todo))
        return false;
    markups.back().message = Import::tr("This is JavaScript, which does not run here.");
    return true;
}

bool MarkupReader::takeShared(Markups &markups)
{
    if (const std::size_t size = linkSize(rest())) {
        Markup &link = markups.emplace_back(take(Kind::Link, size));
        readLink(link.source, link);
        return true;
    }
    return takeLineBreak(markups) || takeBetween(markups, "<!--", "-->", Kind::Comment) || takeHtml(markups) ||
           takeEntity(markups) || takeEmphasis(markups);
}

std::size_t MarkupReader::find(std::string_view closer, std::size_t from)
{
    const std::size_t found = m_missing.contains(closer) ? kNowhere : rest().find(closer, from);
    if (found == kNowhere)
        m_missing.emplace(closer);
    return found;
}

Markup MarkupReader::take(Kind kind, std::size_t size)
{
    Markup markup{kind, m_origin, rest().substr(0, size)};
    m_at += markup.source.size();
    m_origin =
        originAt(m_origin.file, m_origin.range.begin + static_cast<Index>(std::ranges::count(markup.source, '\n')));
    return markup;
}

void MarkupReader::takeText(Markups &markups, std::size_t size, std::string_view text)
{
    Markup taken = take(Kind::Text, size);
    if (markups.empty() || markups.back().kind != Kind::Text)
        markups.push_back(std::move(taken));
    std::string &words = markups.back().text.append(text);
    std::replace(words.end() - std::ssize(text), words.end(), '\n', ' ');
}

bool MarkupReader::takeBetween(Markups &markups, std::string_view opener, std::string_view closer, Kind kind)
{
    const std::size_t end = rest().starts_with(opener) ? find(closer, opener.size()) : kNowhere;
    if (end == kNowhere)
        return false;
    const std::string_view inner = rest().substr(opener.size(), end - opener.size());
    if (kind == Kind::Text) {
        takeText(markups, end + closer.size(), inner);
    } else {
        markups.push_back(take(kind, end + closer.size()));
        markups.back().text = inner;
    }
    return true;
}

bool MarkupReader::takeLineBreak(Markups &markups)
{
    const std::string_view ahead = rest();
    if (ahead[0] != '\n' && ahead[0] != '\\')
        return false;
    // A backslash on either side of a line break joins the lines.
    const std::size_t other = m_format ? ahead.find_first_not_of(" \t", 1) : kNowhere;
    if (other != kNowhere && ahead[other] == (ahead[0] == '\n' ? '\\' : '\n'))
        take(Kind::Text, other + 1);
    else if (ahead[0] == '\\')
        return false;
    else if (m_joining > 0)
        takeText(markups, 1, " ");
    else
        markups.push_back(take(Kind::Break, 1));
    return true;
}

bool MarkupReader::takeVariable(Markups &markups)
{
    const std::string_view ahead = rest();
    const bool isTemporary = ahead[0] == '_' && !isNameCharacter(codePointBefore(m_text, m_at).value);
    if ((ahead[0] != '$' && !isTemporary) || !QChar::isLetter(codePointAt(ahead, 1).value))
        return false;
    std::size_t size = 1 + identifierAt(ahead.substr(1)).size();
    if (m_format == Grammar::SugarCube) {
        while (ahead.substr(size).starts_with('.') && isLetter(codePointAt(ahead, size + 1).value))
            size += 1 + identifierAt(ahead.substr(size + 1)).size();
        const std::size_t close = ahead.substr(0, kReach).find_first_of("]\n", size);
        if (ahead.substr(size).starts_with('[') && !ahead.substr(size).starts_with("[[") && close != kNowhere &&
            ahead[close] == ']')
            size = close + 1;
    }
    Markup &print = markups.emplace_back(take(Kind::Print, size));
    print.text = print.source;
    print.terms.push_back(parseTerm(print.source, *m_format));
    return true;
}

bool MarkupReader::takeHtml(Markups &markups)
{
    static const auto inlineTags = split("b i u s em strong sub sup small big mark code strike");
    static const auto breakingTags = split("br p div hr li ul ol tr table h1 h2 h3 h4 h5 h6 center blockquote");
    static const auto otherTags =
        split("a span img audio video source font td th tbody input button label iframe script style link");
    const std::string_view ahead = rest().substr(0, kReach);
    if (ahead[0] != '<')
        return false;
    const bool closes = ahead.starts_with("</");
    const std::string_view written = identifierAt(ahead.substr(closes ? 2 : 1));
    const std::string name = folded(written);
    const auto isIn = [&](const auto &tags) { return std::ranges::count(tags, name) > 0; };
    const std::size_t end = isIn(inlineTags) || isIn(breakingTags) || isIn(otherTags) ? ahead.find('>') : kNowhere;
    if (end == kNowhere)
        return false;

    const std::string_view tag = ahead.substr(0, end + 1);
    const std::string_view target = attributeIn(tag, "data-passage");
    const bool hasContent = !closes && (name == "script" || name == "style" || (!target.empty() && name != "img"));
    const std::size_t closer = hasContent ? find("</" + std::string(written) + '>', end) : kNowhere;
    Markup markup = take(Kind::Todo, closer == kNowhere ? end + 1 : closer + written.size() + 3);
    if (!target.empty()) {
        markup.kind = Kind::Link;
        markup.label =
            readLabel(closer == kNowhere ? target : markup.source.substr(end + 1, closer - end - 1), markup.origin);
        if (const std::string_view setter = attributeIn(tag, "data-setter"); !setter.empty())
            markup.body.push_back(pieceAt(markup, Kind::Run, parseTerms(setter, Grammar::SugarCube)));
        markup.body.push_back(pieceAt(markup, Kind::Goto, {targetOf(target)}));
    } else if (isIn(inlineTags)) {
        markup.kind = Kind::Tag;
        markup.text = toQString(tag).simplified().toStdString();
    } else if (isIn(breakingTags)) {
        markups.push_back(pieceAt(markup, Kind::Break));
    }
    if (markup.kind == Kind::Todo) {
        // A closing tag says nothing new, nor does a bare one that only ends a line.
        if (closes || (isIn(breakingTags) && tag.find('=') == kNowhere))
            return true;
        markup.message = Import::tr("This HTML has no equivalent.");
    }
    markups.push_back(std::move(markup));
    return true;
}

bool MarkupReader::takeEntity(Markups &markups)
{
    constexpr std::size_t longest = 34;
    const std::string_view ahead = rest().substr(0, longest);
    const std::size_t name = ahead.starts_with("&#") ? 2 : 1;
    const std::size_t end = ahead[0] == '&' ? name + identifierAt(ahead.substr(name)).size() : name;
    if (end == name || !ahead.substr(end).starts_with(';'))
        return false;
    std::string text = decodedEntity(ahead.substr(0, end + 1));
    std::ranges::replace(text, '\r', ' ');
    takeText(markups, end + 1, text);
    return true;
}

bool MarkupReader::takeEmphasis(Markups &markups)
{
    const std::string_view mark = rest().substr(0, 2);
    if (!m_format || m_hasToldOfStyles || (mark != "''" && mark != "//") || follows(':'))
        return false;
    const std::size_t close = find(mark, 2);
    if (close == kNowhere)
        return false;
    m_hasToldOfStyles = true;
    Markup &todo = markups.emplace_back(take(Kind::Todo, 0));
    todo.source = rest().substr(0, std::min(close + 2, rest().find('\n')));
    todo.message = Import::tr("The marks for bold and italics in this passage stay in its text.");
    return true;
}

std::size_t MarkupReader::linkSize(std::string_view text) const
{
    if (!text.starts_with("[[") || text.starts_with("[[[") || !canGoDeeper())
        return 0;
    text = text.substr(0, kReach);
    int open = 0;
    for (std::size_t at = 2; at < text.size() && text[at] != '\n'; ++at) {
        if (open == 0 && text.substr(at).starts_with("]]"))
            return at > 2 ? at + 2 : 0;
        if (open == 0 && m_format != Grammar::Harlowe && text.substr(at).starts_with("]["))
            ++at;
        else if (text[at] == '[')
            ++open;
        else if (text[at] == ']' && --open < 0)
            break;
    }
    return 0;
}

void MarkupReader::readLink(std::string_view source, Markup &link)
{
    std::string_view inner = source.substr(2, source.size() - 4);
    if (const std::size_t setter = inner.find("]["); setter != kNowhere && m_format != Grammar::Harlowe) {
        link.body.push_back(pieceAt(link, Kind::Run, parseTerms(inner.substr(setter + 2), Grammar::SugarCube)));
        inner = inner.substr(0, setter);
    }
    std::string_view label = inner;
    std::string_view target = inner;
    if (const std::size_t right = inner.rfind("->"); right != kNowhere)
        std::tie(label, target) = std::pair(inner.substr(0, right), inner.substr(right + 2));
    else if (const std::size_t left = inner.find("<-"); left != kNowhere)
        std::tie(target, label) = std::pair(inner.substr(0, left), inner.substr(left + 2));
    else if (const std::size_t bar = inner.rfind('|'); bar != kNowhere)
        std::tie(label, target) = std::pair(inner.substr(0, bar), inner.substr(bar + 1));

    const Term computed =
        m_format == Grammar::SugarCube && label.starts_with('"') ? parseTerm(label, *m_format) : Term{};
    if (computed.isOperator("+"))
        setLabel(link, computed);
    else
        link.label = readLabel(trimmed(label).empty() ? target : label, link.origin);
    target = trimmed(target);
    if ((target.find("://") != kNowhere || target.starts_with("mailto:")) && !m_isTitle(target)) {
        link.kind = Kind::Todo;
        link.message = Import::tr("This link leads out of the story. Only its words are kept.");
        link.body = std::exchange(link.label, {});
    } else {
        link.body.push_back(pieceAt(link, Kind::Goto, {targetOf(target)}));
    }
}

Term MarkupReader::targetOf(std::string_view source) const
{
    source = trimmed(source);
    const bool mayBeComputed = m_format && !source.empty() && !m_isTitle(source) &&
                               (std::string_view("$_\"'(").find(source[0]) != kNowhere || source.ends_with(')'));
    Term term = mayBeComputed ? parseTerm(source, *m_format) : Term{};
    if (term.is(Term::Kind::Call, "print") && term.operands.size() == 1)
        return term.operands[0];
    const bool isPlain = term.kind == Term::Kind::Opaque || term.kind == Term::Kind::Word ||
                         (term.kind == Term::Kind::Call && source.find(" (") != kNowhere);
    return isPlain ? textTerm(source) : term;
}

Markups MarkupReader::readLabel(std::string_view source, Location origin)
{
    return readerFor({source, origin, m_format, m_isTitle, m_depth + 1})->readAll(true);
}

void MarkupReader::setLabel(Markup &link, Term label)
{
    const bool isAsWritten = label.kind == Term::Kind::Text && label.source.size() == label.text.size() + 2;
    if (isAsWritten && canGoDeeper())
        link.label = readLabel(label.source.substr(1, label.text.size()), link.origin);
    else
        link.label = {pieceAt(link, Kind::Print, {std::move(label)})};
}

Markup MarkupReader::pieceAt(const Markup &beside, Kind kind, std::vector<Term> terms)
{
    return {kind, beside.origin, beside.source, {}, std::move(terms)};
}

Markup MarkupReader::todoAt(const Markup &beside, QString message)
{
    return {.kind = Kind::Todo, .origin = beside.origin, .source = beside.source, .message = std::move(message)};
}

Markup MarkupReader::unknownBlock(const Markup &macro, Markups body, bool waits)
{
    Markup block = todoAt(
        macro, waits ? Import::tr("This no longer waits. What it holds runs at once, and a jump in it is an option.")
                     : Import::tr("This macro has no equivalent. What it holds is kept, and runs once."));
    block.body = std::move(body);
    if (waits)
        putOff(block.body);
    return block;
}

void MarkupReader::putOff(Markups &markups)
{
    for (Markup &markup : markups) {
        if (markup.kind == Kind::Goto) {
            Markup link = pieceAt(markup, Kind::Link);
            link.isElsewhere = true;
            link.label.push_back({.text = Import::tr("Continue").toStdString()});
            link.body.push_back(std::move(markup));
            markup = std::move(link);
        } else if (markup.kind != Kind::Link) {
            putOff(markup.body);
        }
    }
}

Markups readMarkup(std::string_view text, Location origin, Format format, const TitleTest &isTitle, bool joinsLines)
{
    return readerFor({text, origin, format, isTitle})->readAll(joinsLines);
}

} // namespace branchline::importing::twine
