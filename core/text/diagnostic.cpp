#include "core/text/diagnostic.h"

#include "core/text/unicode.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace branchline {
namespace {

using enum Code;
using enum Severity;

// clang-format off
constexpr std::array kCodes = std::to_array<CodeInfo>({
    {UnknownScope, "UnknownScope", Error,
     "A jump, call, option or `visits` names a node or file that does not exist. Play stops there.",
     "Add it, or take the suggested name."},
    {DuplicateName, "DuplicateName", Error,
     "Two nodes of a file, or two moves, variables or shown names of a project, have the same name. Or two files give conversation names that differ at most in case.",
     "Rename or remove one."},
    {TokenEmpty, "TokenEmpty", Error,
     "`#`, `*`, `->`, `=`, a guard, a branch name, a speech, `[GOTO]` or `[CHOICES]` has nothing in it.",
     "Fill it in, or remove it."},
    {UnexpectedIndentation, "UnexpectedIndentation", Error,
     "NLDialogue: a line is deeper than the one above allows, or a scope is indented.",
     "Indent by one tab, and only below `*` and `#` lines."},
    {MissingTarget, "MissingTarget", Error,
     "DialogueSyntax: an option has no target.",
     "End it with `{BRANCH}` or `{END}`."},
    {MissingStart, "MissingStart", Error,
     "A DialogueSyntax file has no branch, or a sections file no `START`.",
     "Begin the file with `<START>` or `[START]`."},
    {MissingEnd, "MissingEnd", Error,
     "Sections: no result line names `END`, `RETURN` or another file.",
     "Add `END` to a result line."},
    {StartHasReply, "StartHasReply", Error,
     "Sections: `START` has two strings.",
     "Join them, or move one to another section."},
    {ReservedName, "ReservedName", Error,
     "Sections: a section is labelled `END`.",
     "Choose another label."},
    {MalformedSection, "MalformedSection", Error,
     "Sections: a section is not an option, a reply and one line of results.",
     "Check the empty lines between the three."},
    {EffectSyntax, "EffectSyntax", Error,
     "A move's effects cannot be read, or use a percent above 100, `random` or `ask`.",
     "See [Move effects](moves.md)."},
    {PercentExpected, "PercentExpected", Error,
     "A chance is a number, not a percent.",
     "Write `30%` for `30`."},
    {PercentMismatch, "PercentMismatch", Error,
     "An effect adds a percent to a number.",
     "Say what it is a percent of: `25% * ME.maxHP + 5`."},
    {BadStatement, "BadStatement", Error,
     "An `if` or `set` that names one of the story's variables, or a `${…}`, cannot be read.",
     "The message says which part."},
    {BadEncoding, "BadEncoding", Error,
     "A file is not valid in its encoding, or holds a NUL. Nothing else is reported for that file.",
     "Save it as UTF-8, or name its encoding."},
    {BadProject, "BadProject", Error,
     "`branchline.json` is not JSON, or has an unknown key or a wrong value.",
     "See [the project file](project-file.md)."},
    {LimitExceeded, "LimitExceeded", Error,
     "A file, a nesting, a number, a text value, a pile of calls or a list of outcomes is past its [limit](state.md#limits).",
     "Make it smaller."},
    {DivisionByZero, "DivisionByZero", Error,
     "In play, `/` or `mod` was given 0.",
     "Test for 0 first."},
    {TypeMismatch, "TypeMismatch", Error,
     "In play, text was used as a number.",
     "Use only `+`, `=` and `!=` on text."},
    {Unreachable, "Unreachable", Warning,
     "No start or entry leads to a node, or a step follows a jump, an ending or a call that never returns.",
     "Link to it, list it under `entries`, or remove it."},
    {EndlessLoop, "EndlessLoop", Warning,
     "Nodes lead round in a circle with no choice or guard. Play stops after a million such steps.",
     "Add a choice or a guard."},
    {NoWayOut, "NoWayOut", Warning,
     "No ending can be reached from a node.",
     "Add a way to an ending."},
    {InterpreterIssue, "InterpreterIssue", Warning,
     "A statement begins with a keyword but cannot be read, so it is left to the game. Or the game does not know a command or query.",
     "Mend the statement, or list the word under `commands` if it is the game's."},
    {TokenNonEmpty, "TokenNonEmpty", Warning,
     "NLDialogue: text follows `<-`.",
     "Remove it."},
    {LooksLikeCode, "LooksLikeCode", Warning,
     "Something stays text, or goes to the game, though it looks like syntax: a guard that is not closed or is in the wrong place, `{gold}` without its `$`, `•` for `*`, tags above nothing, the syntax of ink or Twine.",
     "Write the real syntax, or reword the text."},
    {StrayText, "StrayText", Warning,
     "Text stands above the first branch or section, or after a statement, and is never played.",
     "Move it, or make it a `//` comment."},
    {TokenInText, "TokenInText", Warning,
     "Something is read as syntax though it looks like text: `[…]` in mid-speech, `*sighs*` as a line.",
     "Give it a line of its own, or escape it."},
    {SplitChoice, "SplitChoice", Warning,
     "NLDialogue: a guarded block of options stands directly beside other options, and is a separate choice.",
     "Guard the option itself: `* Bribe # if gold > 0 #`."},
    {LostReturn, "LostReturn", Warning,
     "A called node ends in another call, which forgets the way back.",
     "Make that last call a `goto`."},
    {StartNotFirst, "StartNotFirst", Warning,
     "Sections: `START` is not the first section.",
     "Move it to the top."},
    {SpaceIndentation, "SpaceIndentation", Warning,
     "NLDialogue: lines are indented with spaces.",
     "Use tabs."},
    {InexactName, "InexactName", Warning,
     "A name matches only once case, spacing, width or the curl of quotes is ignored.",
     "Spell it as where it is declared."},
    {UnknownVariable, "UnknownVariable", Warning,
     "A variable is read but never declared or set, or is only set and is spelt almost like a declared one.",
     "Correct the name, or declare it."},
    {AmbiguousPrecedence, "AmbiguousPrecedence", Warning,
     "Comparisons are chained, as in `0 < a < 9`, or an effect has the form `a + b * c`.",
     "Use `and`, or parentheses."},
    {SimilarSpeaker, "SimilarSpeaker", Hint,
     "A speaker is spelt almost like another.",
     "Correct it, or declare both."},
    {UndeclaredSpeaker, "UndeclaredSpeaker", Hint,
     "A speaker is not declared, where others are.",
     "Declare it with `character`."},
    {MixedCondition, "MixedCondition", Hint,
     "A statement without `if` or `set` names both the story's variables and others, so it goes to the game.",
     "Declare the others."},
    {RandomGuard, "RandomGuard", Hint,
     "An option's guard uses `random`, which is rolled at each offer.",
     "Roll into a variable first."},
    {TrailingTag, "TrailingTag", Hint,
     "A line ends in a `#tag`, which players will see.",
     "Write `//@ tag` above the line."},
    {Todo, "Todo", Hint,
     "A comment begins with `TODO`.",
     "Do it, and remove the comment."},
});
// clang-format on

static_assert(kCodes.back().code == Todo && std::ranges::is_sorted(kCodes, {}, &CodeInfo::code) &&
              kCodes.size() == static_cast<std::size_t>(Todo) + 1);

/// Keeps a message short, and cheap to make, even when it quotes a line of megabytes.
QString shortened(std::string_view argument)
{
    constexpr std::size_t longest = 400;
    if (argument.size() <= longest)
        return toQString(argument);
    std::size_t cut = longest;
    while (cut > 0 && isContinuationByte(argument[cut]))
        --cut;
    return toQString(argument.substr(0, cut)) + u'…';
}

} // namespace

std::span<const CodeInfo> allCodes()
{
    return kCodes;
}

const CodeInfo &infoOf(Code code)
{
    return kCodes[static_cast<std::size_t>(code)];
}

std::string_view nameOf(Severity severity)
{
    return severity == Error ? "error" : severity == Warning ? "warning" : "hint";
}

QString Diagnostic::text() const
{
    // Not QString::arg(), which numbers only the places that a message uses.
    const QString pattern = QCoreApplication::translate("Diagnostic", message->text);
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int place = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (place >= 1 && static_cast<std::size_t>(place) <= arguments.size()) {
            result += shortened(arguments[place - 1]);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string translatedArgument(const char *text)
{
    return QCoreApplication::translate("Diagnostic", text).toStdString();
}

} // namespace branchline
