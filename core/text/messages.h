#pragma once

#include "core/text/diagnostic.h"

/// Every wording of every diagnostic. Each is for someone who does not program, and says how to mend the mistake.
/// Where one says "branch, section or scope" below, the argument is the dialect's own word for a node.
namespace branchline::msg {

// clang-format off

// Names. %2 is branch, section or scope.
inline constexpr Message kUnknownNode{Code::UnknownScope, QT_TRANSLATE_NOOP("Diagnostic",
    "There is no %2 named “%1”. Add it, or correct the name.")};
inline constexpr Message kUnknownNodeNear{Code::UnknownScope, QT_TRANSLATE_NOOP("Diagnostic",
    "There is no %2 named “%1”. Did you mean “%3”?")};
inline constexpr Message kUnknownEnd{Code::UnknownScope, QT_TRANSLATE_NOOP("Diagnostic",
    "There is no %2 named “%1”. To end the conversation here, use the statement “end”.")};
inline constexpr Message kUnknownFile{Code::UnknownScope, QT_TRANSLATE_NOOP("Diagnostic",
    "The project has no dialogue file named “%1”. Give its path from the project's folder, without the extension.")};
inline constexpr Message kUnknownFileNear{Code::UnknownScope, QT_TRANSLATE_NOOP("Diagnostic",
    "The project has no dialogue file named “%1”. Did you mean “%2”?")};
inline constexpr Message kFileStandsAlone{Code::UnknownScope, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is another file, but this one was opened alone. Open its folder, or put a branchline.json there.")};
inline constexpr Message kInexactName{Code::InexactName, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is taken to mean “%2”. Spell them the same way.")};
inline constexpr Message kDuplicateNode{Code::DuplicateName, QT_TRANSLATE_NOOP("Diagnostic",
    "This file already has a %2 named “%1”. Rename one of them.")};
inline constexpr Message kDuplicateVariable{Code::DuplicateName, QT_TRANSLATE_NOOP("Diagnostic",
    "The variable “%1” is already declared in %2. Use “set” to change its value.")};
inline constexpr Message kDuplicateMove{Code::DuplicateName, QT_TRANSLATE_NOOP("Diagnostic",
    "There is already a move named “%1” in %2. Rename one of them.")};
inline constexpr Message kDuplicateShownName{Code::DuplicateName, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is already given a name to show in %2. Keep one of the two.")};
inline constexpr Message kDuplicateConversation{Code::DuplicateName, QT_TRANSLATE_NOOP("Diagnostic",
    "This file and %2 would both be the conversation “%1”. Rename one of them.")};
inline constexpr Message kUnsetVariable{Code::UnknownVariable, QT_TRANSLATE_NOOP("Diagnostic",
    "Nothing declares or sets “%1”, so it is always 0. Declare it with “var”, or with “extern” if the game sets it.")};
inline constexpr Message kUnsetVariableNear{Code::UnknownVariable, QT_TRANSLATE_NOOP("Diagnostic",
    "Nothing declares or sets “%1”, so it is always 0. Did you mean “%2”?")};
inline constexpr Message kUnreadVariableNear{Code::UnknownVariable, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is set, but never declared or read. Did you mean “%2”?")};
inline constexpr Message kSimilarSpeaker{Code::SimilarSpeaker, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is spelt almost like the speaker “%2”. Correct it, or declare it with “character” if it is someone else.")};
inline constexpr Message kUndeclaredSpeaker{Code::UndeclaredSpeaker, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is not one of the declared characters. If it is a speaker, declare it with “character”.")};

// Flow. %2 is branch, section or scope.
inline constexpr Message kUnreachableNode{Code::Unreachable, QT_TRANSLATE_NOOP("Diagnostic",
    "Nothing leads to the %2 “%1”. Link to it, or list it under “entries” in branchline.json.")};
inline constexpr Message kUnreachableBelowTitle{Code::Unreachable, QT_TRANSLATE_NOOP("Diagnostic",
    "Nothing leads to the %2 “%1”: play begins and ends with the lines above it. If they are a title, put // before them.")};
inline constexpr Message kUnreachableStep{Code::Unreachable, QT_TRANSLATE_NOOP("Diagnostic",
    "Play never gets here, because it has left or ended just above. Move this up, or remove it.")};
inline constexpr Message kUnreachableAfterCall{Code::Unreachable, QT_TRANSLATE_NOOP("Diagnostic",
    "Play never gets here, because the %2 “%1” does not come back. Give it a return, or move this up.")};
inline constexpr Message kEndlessLoop{Code::EndlessLoop, QT_TRANSLATE_NOOP("Diagnostic",
    "This leads back to “%1” with no choice or condition on the way, so play would go round for ever. Add one.")};
inline constexpr Message kNoWayOut{Code::NoWayOut, QT_TRANSLATE_NOOP("Diagnostic",
    "Once in the %2 “%1”, the conversation can never end. Add a way to an ending.")};
inline constexpr Message kLostReturn{Code::LostReturn, QT_TRANSLATE_NOOP("Diagnostic",
    "As the last thing here, this call forgets the way back, so the return in “%1” will end the conversation. Use “goto” to keep the way back.")};

// Statements.
inline constexpr Message kLeftToGame{Code::InterpreterIssue, QT_TRANSLATE_NOOP("Diagnostic",
    "%2 As it stands, “%1” is left to the game.")};
inline constexpr Message kUnlistedCommand{Code::InterpreterIssue, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is not one of the game's commands. Correct it, or add it to “commands” in branchline.json.")};
inline constexpr Message kUnlistedCommandNear{Code::InterpreterIssue, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is not one of the game's commands in branchline.json. Did you mean “%2”?")};
inline constexpr Message kRefusedByGame{Code::InterpreterIssue, QT_TRANSLATE_NOOP("Diagnostic",
    "The game does not accept “%1”: %2")};
inline constexpr Message kAlmostStatement{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "This begins with the variable “%1” but is no condition or assignment that works here, so it is left to the game. Write “if” or “set” before it to see what is wrong.")};
inline constexpr Message kAlmostVariable{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is not one of the story's variables, so all of this is left to the game. Did you mean “%2”?")};
inline constexpr Message kMixedCondition{Code::MixedCondition, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is not one of the story's variables, so all of this is left to the game. Declare it if the story should work this out.")};
inline constexpr Message kRandomGuard{Code::RandomGuard, QT_TRANSLATE_NOOP("Diagnostic",
    "This is rolled anew each time that the choice is offered. To roll once, set a variable and test that.")};
inline constexpr Message kComparisonChain{Code::AmbiguousPrecedence, QT_TRANSLATE_NOOP("Diagnostic",
    "This compares the answer of one comparison with the next value. For a range, write two: 0 < a and a < 9.")};
inline constexpr Message kProductFirst{Code::AmbiguousPrecedence, QT_TRANSLATE_NOOP("Diagnostic",
    "Branchline multiplies and divides first, where the Move DSL's grammar reads from the left. Add parentheses to say which you mean.")};

// Why a statement or a ${value} does not parse. They also serve as the cause in kLeftToGame and kEffectSyntax.
inline constexpr Message kMissingValue{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "A value is missing at the end. Add a number, a variable or a quoted text.")};
inline constexpr Message kExpectedValue{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” stands where a number, a variable or a text in double quotes should.")};
inline constexpr Message kReversedComparison{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is not a comparison. Write “%2”.")};
inline constexpr Message kLeftOver{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” does not fit here. Remove it, or put an operator such as + or “and” before it.")};
inline constexpr Message kExpectedSymbol{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "A “%1” is missing here.")};
inline constexpr Message kUnclosedString{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "This quoted text never ends. Add the closing quote.")};
inline constexpr Message kUnknownFunction{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "There is no function “%1”. There are min, max, abs, floor, round, mod, random, visits and ask.")};
inline constexpr Message kFunctionForm{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "This function is written like so: %1.")};
inline constexpr Message kDeclarationForm{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” takes a name, = and a plain number, quoted text, true or false, as in “%1 gold = 10”.")};
inline constexpr Message kAssignmentForm{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“set” takes a variable, then =, += or -=, then a value, as in “set gold += 5”.")};
inline constexpr Message kExpectedName{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "A name must follow “%1”.")};
inline constexpr Message kMissingShownName{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "Write the name that players see after the =, or remove the =.")};
inline constexpr Message kTakesNothing{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” stands alone. Remove what follows it.")};
inline constexpr Message kOnceForm{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” stands alone, or is followed by “if” and a condition.")};
inline constexpr Message kVaryForm{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“vary” is followed by “sequence”, “cycle” or “shuffle”.")};
inline constexpr Message kGuardsNothing{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” has nothing to apply to. Indent lines below it, or put it at the end of an option.")};
inline constexpr Message kGuardAlone{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” has nothing to apply to. Put it in braces after an option, a jump or a statement.")};
inline constexpr Message kNoGuard{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is not a condition, so it cannot guard an option or have lines indented below it.")};
inline constexpr Message kStrayElse{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” must come directly after the indented lines of an “if”, at the same depth as that “if”.")};
inline constexpr Message kUnknownMove{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "There is no move named “%1”. Add it to a moves file, or write its effects out.")};
inline constexpr Message kUnknownMoveNear{Code::BadStatement, QT_TRANSLATE_NOOP("Diagnostic",
    "There is no move named “%1”. Did you mean “%2”?")};

// Move effects.
inline constexpr Message kEffectSyntax{Code::EffectSyntax, QT_TRANSLATE_NOOP("Diagnostic",
    "This effect cannot be read. %1")};
inline constexpr Message kMissingAction{Code::EffectSyntax, QT_TRANSLATE_NOOP("Diagnostic",
    "An action is missing here, such as “RECOIL 25%”, “BRN 10%” or “DEF@YOU-1”.")};
inline constexpr Message kUnknownAction{Code::EffectSyntax, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is not an action. Use RECOIL, FLINCH, a status (BRN, PSN, FRZ, PAR, SLP, CONF) or a stat, as in DEF@YOU-1.")};
inline constexpr Message kStageForm{Code::EffectSyntax, QT_TRANSLATE_NOOP("Diagnostic",
    "A stat takes @ME or @YOU, then + or -, then a number of stages, as in “%1@YOU-1”.")};
inline constexpr Message kActionLeftOver{Code::EffectSyntax, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” does not fit here. Put a semicolon between two actions.")};
inline constexpr Message kPercentTooLarge{Code::EffectSyntax, QT_TRANSLATE_NOOP("Diagnostic",
    "%1 is too much. Write a percent from 0% to 100%.")};
inline constexpr Message kImpureEffect{Code::EffectSyntax, QT_TRANSLATE_NOOP("Diagnostic",
    "An effect cannot use “%1”, or its odds could not be known. Set a variable first, and use that.")};
inline constexpr Message kPercentExpected{Code::PercentExpected, QT_TRANSLATE_NOOP("Diagnostic",
    "A chance must be a percent, such as 30%.")};
inline constexpr Message kPercentMismatch{Code::PercentMismatch, QT_TRANSLATE_NOOP("Diagnostic",
    "A percent and a number cannot be put together like this. Say what it is a percent of, as in “25% * ME.maxHP”.")};

// Text.
inline constexpr Message kUnclosedValue{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "This ${ is never closed, so players will see it. Add the }, or write $${ to show it.")};
inline constexpr Message kBareVariable{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "Players will see the braces around “%1”. Put a $ before them to show the variable's value.")};
inline constexpr Message kStatementInText{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "No statement is read in this place, so players will see “%1”. Move it to where conditions and statements go.")};
inline constexpr Message kLookAlike{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” only looks like “%2”, so this line is plain text. Type “%2” if that is what you meant.")};
inline constexpr Message kUnusedTags{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "No line or option follows these tags, so the game will not get them. Move them directly above one.")};
inline constexpr Message kTrailingTag{Code::TrailingTag, QT_TRANSLATE_NOOP("Diagnostic",
    "Players will see “#%1”. To give the game a tag, write “//@ %1” on the line above.")};
inline constexpr Message kTodo{Code::Todo, QT_TRANSLATE_NOOP("Diagnostic",
    "Still to do: %1")};
inline constexpr Message kEmptySpeech{Code::TokenEmpty, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” says nothing here. Write the words after it, or remove it.")};
inline constexpr Message kEmptyOption{Code::TokenEmpty, QT_TRANSLATE_NOOP("Diagnostic",
    "This option has no text. Write what the player can choose.")};
inline constexpr Message kEmptyTarget{Code::TokenEmpty, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” leads nowhere. Write a name after it.")};
inline constexpr Message kEmptyName{Code::TokenEmpty, QT_TRANSLATE_NOOP("Diagnostic",
    "This %1 has no name. Give it one.")};
inline constexpr Message kEmptyCommand{Code::TokenEmpty, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” has nothing after it. Write a statement or a command, or remove it.")};

// NLDialogue.
inline constexpr Message kEmptyGuard{Code::TokenEmpty, QT_TRANSLATE_NOOP("Diagnostic",
    "There is no condition between these two #. Write one, or remove them.")};
inline constexpr Message kTextAfterReturn{Code::TokenNonEmpty, QT_TRANSLATE_NOOP("Diagnostic",
    "Nothing after <- is used. Remove “%1”, or give it a line of its own.")};
inline constexpr Message kTooDeep{Code::UnexpectedIndentation, QT_TRANSLATE_NOOP("Diagnostic",
    "This line is indented too far. Only an option or a # line can have lines below it, one tab deeper.")};
inline constexpr Message kIndentedScope{Code::UnexpectedIndentation, QT_TRANSLATE_NOOP("Diagnostic",
    "A scope cannot be indented. Move the = to the start of the line, or write \\= if this is text.")};
inline constexpr Message kUnevenSpaces{Code::UnexpectedIndentation, QT_TRANSLATE_NOOP("Diagnostic",
    "The spaces before this line do not come to whole levels of %1. Indent with tabs.")};
inline constexpr Message kSpaceIndentation{Code::SpaceIndentation, QT_TRANSLATE_NOOP("Diagnostic",
    "This scope is indented with spaces, %1 to a level. NLDialogue nests with tabs: replace them.")};
inline constexpr Message kSpacesAfterTabs{Code::SpaceIndentation, QT_TRANSLATE_NOOP("Diagnostic",
    "Spaces after a tab do not nest, so this line is not part of the option above it. Use another tab.")};
inline constexpr Message kSpacesAmongTabs{Code::SpaceIndentation, QT_TRANSLATE_NOOP("Diagnostic",
    "Spaces do not nest here, so this line is outside the block above it. Indent it with tabs, or not at all.")};
inline constexpr Message kStarredText{Code::TokenInText, QT_TRANSLATE_NOOP("Diagnostic",
    "The first * makes this line an option. Write \\* if it is text, or put a space after the * if it is an option.")};
inline constexpr Message kAccidentalGuard{Code::TokenInText, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” stands between two #, so it is this option's condition. If it is text, end the line with something else.")};
inline constexpr Message kUnclosedGuard{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "Players will see this condition as part of the option. Put it between two plain #, at the end of the line.")};
inline constexpr Message kSplitChoice{Code::SplitChoice, QT_TRANSLATE_NOOP("Diagnostic",
    "The options in this block are a choice of their own, apart from those beside it. To hide one option, end it with “# if … #”.")};
inline constexpr Message kOtherSyntax{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is the syntax of ink or Twine, and does not work here. Write “%2”.")};
inline constexpr Message kMacroInText{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "Players will see this macro of Twine or Yarn. Here a statement is a line that begins with #, as in “# set gold = 5”.")};
inline constexpr Message kArrowInText{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "Players will see “-> %1”. To go there, give it a line of its own, indented if it is below an option.")};
inline constexpr Message kLinkInText{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "Players will see these brackets. For a link, write an option that begins with *, and “-> %1” indented below it.")};
inline constexpr Message kDollarVariable{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "Players will see “$%1”. Write “${%1}” to show the variable's value.")};

/// A parser reports these of any text that has the form. Linking keeps those whose name the story knows.
[[nodiscard]] inline bool dependsOnName(const Diagnostic &found)
{
    // A Twine link that has a mend stands on a line of its own, and is meant as one before its node is written.
    return found.message == &kArrowInText || found.message == &kDollarVariable ||
           (found.message == &kLinkInText && !found.replacement);
}

// DialogueSyntax.
inline constexpr Message kNoBranch{Code::MissingStart, QT_TRANSLATE_NOOP("Diagnostic",
    "This file has no branch. Begin it with the line %1.")};
inline constexpr Message kTextAboveBranches{Code::StrayText, QT_TRANSLATE_NOOP("Diagnostic",
    "What stands above the first branch is never played. Move it into a branch, or put // before it.")};
inline constexpr Message kTextAfterStatement{Code::StrayText, QT_TRANSLATE_NOOP("Diagnostic",
    "This text follows %1 and is never played. Put a speaker before it, or %2 for none.")};
inline constexpr Message kTokenInSpeech{Code::TokenInText, QT_TRANSLATE_NOOP("Diagnostic",
    "%1 begins something new in the middle of this line. Give it a line of its own or, if it is text, put the whole speech in %2.")};
inline constexpr Message kUnclosedToken{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is not closed, so players will see it. Add the %2.")};
inline constexpr Message kCommandOrSpeech{Code::TokenInText, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is in capitals, so this is a command for the game. If it is someone speaking, declare them with CHARACTER or drop the braces.")};
inline constexpr Message kEmptyChoices{Code::TokenEmpty, QT_TRANSLATE_NOOP("Diagnostic",
    "%1 has no options. Write each below it, with its target in braces.")};
inline constexpr Message kMissingTarget{Code::MissingTarget, QT_TRANSLATE_NOOP("Diagnostic",
    "This option leads nowhere. End it with a branch's name in braces, or with %1.")};

// Sections.
inline constexpr Message kNoStartSection{Code::MissingStart, QT_TRANSLATE_NOOP("Diagnostic",
    "This file has no START section. Begin it with the line [START].")};
inline constexpr Message kNoEnd{Code::MissingEnd, QT_TRANSLATE_NOOP("Diagnostic",
    "This conversation never ends. Add END to the results of a section.")};
inline constexpr Message kStartNotFirst{Code::StartNotFirst, QT_TRANSLATE_NOOP("Diagnostic",
    "Play starts here, but START is not the first section. Move it to the top.")};
inline constexpr Message kStartHasReply{Code::StartHasReply, QT_TRANSLATE_NOOP("Diagnostic",
    "START has at most one string, and this is a second. Remove the empty line above it, or move it to another section.")};
inline constexpr Message kReservedEnd{Code::ReservedName, QT_TRANSLATE_NOOP("Diagnostic",
    "No section may be labelled END, which ends the conversation. Choose another label.")};
inline constexpr Message kTextAboveSections{Code::StrayText, QT_TRANSLATE_NOOP("Diagnostic",
    "What stands above the first section is never played. Move it into a section, or put // before it.")};
inline constexpr Message kSectionTooShort{Code::MalformedSection, QT_TRANSLATE_NOOP("Diagnostic",
    "The section “%1” needs an option, a reply and a line of results, with an empty line between them.")};
inline constexpr Message kSectionTooLong{Code::MalformedSection, QT_TRANSLATE_NOOP("Diagnostic",
    "The section “%1” has more than an option, a reply and its results. Remove an empty line, or begin a new section.")};
inline constexpr Message kNoResults{Code::MalformedSection, QT_TRANSLATE_NOOP("Diagnostic",
    "The section “%1” must end with a line of results after an empty line: labels with commas between them, or END.")};
inline constexpr Message kResultsSpanLines{Code::MalformedSection, QT_TRANSLATE_NOOP("Diagnostic",
    "The results of “%1” must stand on one line. Join them, with commas between them.")};
inline constexpr Message kBadLabel{Code::MalformedSection, QT_TRANSLATE_NOOP("Diagnostic",
    "This does not begin a section. A label stands alone on its line, after an empty one, and has only letters, digits, _, . and -.")};
inline constexpr Message kUnclosedStatement{Code::LooksLikeCode, QT_TRANSLATE_NOOP("Diagnostic",
    "This { is not closed on its line, so players will see the statement. Add the }.")};

// Files.
inline constexpr Message kBadBytes{Code::BadEncoding, QT_TRANSLATE_NOOP("Diagnostic",
    "This line is not valid %1. Save the file as UTF-8, or name its encoding: with --encoding windows-1252, say, or under “overrides” in branchline.json.")};
inline constexpr Message kNulByte{Code::BadEncoding, QT_TRANSLATE_NOOP("Diagnostic",
    "This line holds a NUL, so the file is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8, or name its encoding: with --encoding UTF-16LE, say, or under “overrides” in branchline.json.")};
inline constexpr Message kBadJson{Code::BadProject, QT_TRANSLATE_NOOP("Diagnostic",
    "This is not valid JSON. Look for a missing comma, bracket or straight double quote here or just before.")};
inline constexpr Message kUnknownKey{Code::BadProject, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” means nothing here. The keys are: %2.")};
inline constexpr Message kRepeatedKey{Code::BadProject, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is given twice. Keep one.")};
inline constexpr Message kWrongValue{Code::BadProject, QT_TRANSLATE_NOOP("Diagnostic",
    "This is not a value that “%1” can have. Write it like so: %2")};
inline constexpr Message kUnknownDialect{Code::BadProject, QT_TRANSLATE_NOOP("Diagnostic",
    "There is no dialect “%1”. Choose one of: %2.")};
inline constexpr Message kUnknownEncoding{Code::BadProject, QT_TRANSLATE_NOOP("Diagnostic",
    "The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.")};
inline constexpr Message kClashingTokens{Code::BadProject, QT_TRANSLATE_NOOP("Diagnostic",
    "Branches, commands and parameters must each open with a token of their own.")};
inline constexpr Message kNewerSettings{Code::BadProject, QT_TRANSLATE_NOOP("Diagnostic",
    "This project file has version %1, which needs a newer Branchline.")};
inline constexpr Message kBadReference{Code::BadProject, QT_TRANSLATE_NOOP("Diagnostic",
    "The project file names something that does not exist. %1")};

// Limits.
inline constexpr Message kFileTooLarge{Code::LimitExceeded, QT_TRANSLATE_NOOP("Diagnostic",
    "This file is larger than 256 MB. Split it into several.")};
inline constexpr Message kBlocksTooDeep{Code::LimitExceeded, QT_TRANSLATE_NOOP("Diagnostic",
    "This is nested more than 200 levels deep. Move part of it to a place of its own.")};
inline constexpr Message kExpressionTooDeep{Code::LimitExceeded, QT_TRANSLATE_NOOP("Diagnostic",
    "This expression is more than 200 levels deep. Work part of it out first, with “set”.")};
inline constexpr Message kNumberTooLarge{Code::LimitExceeded, QT_TRANSLATE_NOOP("Diagnostic",
    "This number is beyond ±9007199254740992. Keep it smaller.")};
inline constexpr Message kStringTooLong{Code::LimitExceeded, QT_TRANSLATE_NOOP("Diagnostic",
    "This text value is longer than 16 MB. Keep it shorter.")};
inline constexpr Message kTooManyPlaces{Code::LimitExceeded, QT_TRANSLATE_NOOP("Diagnostic",
    "Over 100,000 calls are waiting to be returned to. Use “goto” where play need not come back.")};
inline constexpr Message kTooManyOutcomes{Code::LimitExceeded, QT_TRANSLATE_NOOP("Diagnostic",
    "These effects have over 10,000 different outcomes, too many to list. Look at fewer actions at a time.")};

// Play.
inline constexpr Message kNowhereToGo{Code::UnknownScope, QT_TRANSLATE_NOOP("Diagnostic",
    "This leads to a place that does not exist. Add it, or correct the name.")};
inline constexpr Message kNowhereToStart{Code::UnknownScope, QT_TRANSLATE_NOOP("Diagnostic",
    "There is nowhere to start. Write some dialogue first.")};
inline constexpr Message kDivisionByZero{Code::DivisionByZero, QT_TRANSLATE_NOOP("Diagnostic",
    "This divides by zero. Test for 0 first.")};
inline constexpr Message kTypeMismatch{Code::TypeMismatch, QT_TRANSLATE_NOOP("Diagnostic",
    "“%1” is text, where a number is needed. Text can only be joined with +, and compared with = or !=.")};
inline constexpr Message kNoChoiceInSight{Code::EndlessLoop, QT_TRANSLATE_NOOP("Diagnostic",
    "A million steps ran with no choice offered. Look for a loop that has no way out.")};

// clang-format on

} // namespace branchline::msg
