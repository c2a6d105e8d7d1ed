#include "core/exchange/import/twine/markup.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace branchline::importing::twine {

using Kind = Markup::Kind;

Term previousPassage()
{
    return {Term::Kind::Call, "previous", {}, "previous()"};
}

bool isBlank(const Markup &markup)
{
    return markup.kind == Kind::Break || markup.kind == Kind::Comment ||
           (markup.kind == Kind::Text && trimmed(markup.text).empty());
}

void silence(Markups &markups)
{
    for (Markup &markup : markups) {
        if (markup.kind == Kind::Text || markup.kind == Kind::Tag || markup.kind == Kind::Break)
            markup.kind = Kind::Comment;
        else if (markup.kind == Kind::Print || markup.kind == Kind::Link)
            markup = {Kind::Comment, markup.origin, markup.source, std::string(markup.source)};
        else if (markup.kind != Kind::Todo && markup.kind != Kind::Widget)
            silence(markup.body);
    }
}

bool holds(std::span<const Markup> markups, std::initializer_list<Kind> kinds)
{
    return std::ranges::any_of(markups, [&](const Markup &markup) {
        return std::ranges::count(kinds, markup.kind) > 0 || (markup.kind != Kind::Link && holds(markup.body, kinds));
    });
}

} // namespace branchline::importing::twine
