#include "core/play/search/unknowns.h"

#include "core/analysis/flow.h"
#include "core/play/search/expression_walk.h"
#include "core/text/limits.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace branchline::search {
namespace {

constexpr std::size_t kMostGuesses = 24;
constexpr std::size_t kMostTestsToMerge = 200;
constexpr double kLarge = 1e6;

/// Whole numbers on both sides of each threshold, the thresholds themselves, and something between any two.
void addAround(const std::set<double> &thresholds, std::vector<Value> &values)
{
    std::vector<double> numbers;
    double last = -HUGE_VAL;
    for (const double threshold : thresholds) {
        numbers.insert(numbers.end(), {threshold, std::floor(threshold) + 1, std::ceil(threshold) - 1});
        if (std::ceil(threshold) - 1 <= last)
            numbers.push_back(std::midpoint(last, threshold));
        last = threshold;
    }
    std::ranges::stable_partition(numbers, [](double number) { return number == std::floor(number); });
    for (const double number : numbers) {
        if (std::abs(number) <= limits::kNumber)
            values.emplace_back(number + 0.0);
    }
}

} // namespace

/// Finds how the story reads each input: a variable, a query or a count of visits, numbered in that order.
class UseSurvey : private Interpreter
{
public:
    UseSurvey(const Story &story, Unknowns &unknowns)
        : m_story(story),
          m_unknowns(unknowns),
          m_firstVisits(sizeOf(story.variables) + sizeOf(story.queries)),
          m_uses(m_firstVisits + story.visitCounters),
          m_group(m_uses.size()),
          m_state(initialState(story))
    {
        std::iota(m_group.begin(), m_group.end(), 0);
    }

    void survey()
    {
        for (const Step &step : m_story.steps)
            noteChanges(step);
        findGamesVariables();
        // Whether a variable is only a flag is known once all its reads are, and then decides what may be copied to it.
        for (const Step &step : m_story.steps)
            noteReads(step);
        for (const Step &step : m_story.steps) {
            if (const auto *assignment = step.as<Assignment>(); assignment && isCopyOfQuery(*assignment)) {
                const Use &use = m_uses[assignment->variable];
                read(assignment->value, use.tests.empty() && !use.isFree ? Context::Truth : Context::Free);
            }
        }
        settle();
    }

private:
    enum class Context : std::uint8_t { Truth, Shown, Free };

    struct Use {
        /// Comparisons that depend on this input alone, and in a straight line.
        std::vector<ExprId> tests;
        std::set<double> thresholds;
        std::set<std::string> strings;
        bool isTestedForTruth = false;
        /// Read in some other way.
        bool isFree = false;
        bool isDivisor = false;
        bool isNamed = false;
        bool isWritten = false;
    };
    struct Pool {
        std::set<double> numbers;
        std::set<std::string> strings;
    };

    Value answer(const GameCall & /*query*/) override { return m_answer; }

    [[nodiscard]] Index inputOf(const Expression &leaf) const
    {
        if (leaf.op == Op::Visits && leaf.subject != kNone)
            return m_firstVisits + m_story.nodes[leaf.subject].visitCounter;
        return leaf.op == Op::Variable ? leaf.subject
               : leaf.op == Op::Query  ? m_unknowns.m_firstQuery + leaf.subject
                                       : kNone;
    }

    [[nodiscard]] bool isOpen(Index input) const
    {
        return input >= m_unknowns.m_firstQuery || m_unknowns.isGames(input);
    }

    [[nodiscard]] bool isCopyOfQuery(const Assignment &assignment) const
    {
        return m_story.expressions[assignment.value].op == Op::Query;
    }

    Index groupOf(Index input)
    {
        while (m_group[input] != input)
            input = m_group[input] = m_group[m_group[input]];
        return input;
    }

    /// Inputs that meet in an expression share their constants, from which guesses are made.
    void group(ExprId root, Index with)
    {
        forEachPart(m_story, root, [&](ExprId, const Expression &part) {
            if (const Index input = inputOf(part); input != kNone) {
                with = with == kNone ? input : with;
                m_group[groupOf(input)] = groupOf(with);
            }
        });
        if (with != kNone && root != kNone)
            m_grouped.emplace_back(root, with);
    }

    void noteSources(ExprId root, VariableId target)
    {
        m_uses[target].isWritten = true;
        group(root, target);
        forEachPart(m_story, root, [&](ExprId, const Expression &part) {
            if (part.op == Op::Variable) {
                m_uses[part.subject].isNamed = true;
                m_unknowns.m_feeds[part.subject].push_back(target);
            }
        });
    }

    void noteChanges(const Step &step)
    {
        if (const auto *assignment = step.as<Assignment>())
            noteSources(assignment->value, assignment->variable);
        const auto *effect = step.as<Effect>();
        for (const Action &action : (effect ? effect->actions : Span{}).in(m_story.actions)) {
            noteSources(action.amount, action.variable());
            noteSources(action.chance, action.variable());
            for (const VariableId subject : subjectsOf(action))
                m_unknowns.m_feeds[subject].push_back(action.variable());
        }
    }

    void findGamesVariables()
    {
        std::vector<bool> decides(m_story.variables.size());
        for (const Arm &arm : m_story.arms) {
            forEachPart(m_story, arm.guard, [&](ExprId, const Expression &part) {
                if (part.op == Op::Variable)
                    decides[part.subject] = m_uses[part.subject].isNamed = true;
                else if (part.op == Op::Number)
                    m_unknowns.m_landmarks.push_back(part.number);
            });
        }
        std::vector<std::vector<VariableId>> sources(decides.size());
        for (VariableId source = 0; source < decides.size(); ++source) {
            for (const VariableId target : m_unknowns.m_feeds[source])
                sources[target].push_back(source);
        }
        spread(decides, [&](VariableId variable, auto visit) { std::ranges::for_each(sources[variable], visit); });
        for (VariableId id = 0; id < decides.size(); ++id)
            m_unknowns.m_isGames[id] =
                m_story.variables[id].isExtern || (decides[id] && m_uses[id].isNamed && !m_uses[id].isWritten);
    }

    void noteReads(const Step &step)
    {
        forEachShownValue(m_story, step, [&](ExprId value) { read(value, Context::Shown); });
        if (const auto *assignment = step.as<Assignment>(); assignment && !isCopyOfQuery(*assignment)) {
            read(assignment->value, Context::Free);
        } else if (const auto *fork = step.as<Fork>()) {
            for (const Arm &arm : fork->arms.in(m_story.arms))
                read(arm.guard, Context::Truth);
        } else if (const auto *effect = step.as<Effect>()) {
            for (const Action &action : effect->actions.in(m_story.actions)) {
                read(action.amount, Context::Free);
                read(action.chance, Context::Free);
                for (const VariableId subject : subjectsOf(action))
                    (action.kind == Action::Kind::Status ? m_uses[subject].isTestedForTruth : m_uses[subject].isFree) =
                        true;
            }
        }
    }

    void read(ExprId id, Context context)
    {
        if (id == kNone)
            return;
        const Expression &expression = m_story.expressions[id];
        const auto [first, second, third] = expression.operands;
        if (expression.op == Op::Query)
            forEachValue(m_story, m_story.queries[expression.subject],
                         [&](ExprId value) { read(value, Context::Shown); });
        if (const Index input = inputOf(expression); input != kNone) {
            m_uses[input].isTestedForTruth |= context == Context::Truth;
            m_uses[input].isFree |= context == Context::Free;
            m_unknowns.m_isGuess[id] = context == Context::Free && isOpen(input) && input < m_firstVisits;
            return;
        }
        const bool isLogic = expression.op == Op::And || expression.op == Op::Or || expression.op == Op::Not;
        if (!isLogic && expression.op != Op::If && context == Context::Truth)
            group(id, kNone);
        if (isComparison(expression.op) && readTest(id))
            return;
        if (expression.op == Op::Divide || expression.op == Op::Mod) {
            if (const Index divisor = inputOf(m_story.expressions[second]); divisor != kNone)
                m_uses[divisor].isDivisor = true;
        }
        const Context branches = expression.op == Op::If ? context : isLogic ? Context::Truth : Context::Free;
        read(first, expression.op == Op::If ? Context::Truth : branches);
        read(second, branches);
        read(third, branches);
    }

    /// 0 for a constant, 1 for a multiple of one input plus a constant, and more for anything else.
    [[nodiscard]] int degreeOf(ExprId id) const
    {
        if (id == kNone)
            return 0;
        const Expression &expression = m_story.expressions[id];
        if (isLeaf(expression.op))
            return inputOf(expression) != kNone ? 1 : expression.op == Op::Visits ? 2 : 0;
        const int a = degreeOf(expression.operands[0]);
        const int b = std::max(degreeOf(expression.operands[1]), degreeOf(expression.operands[2]));
        if (expression.op == Op::Add || expression.op == Op::Subtract || expression.op == Op::Negate)
            return std::max(a, b);
        if (expression.op == Op::Multiply || (expression.op == Op::Divide && b == 0))
            return std::min(2, a + b);
        return a + b == 0 && expression.op != Op::Random ? 0 : 2;
    }

    /// Notes where a comparison turns for each input. True if that is all there is to know about it.
    bool readTest(ExprId id)
    {
        const ExprId left = m_story.expressions[id].operands[0];
        const ExprId right = m_story.expressions[id].operands[1];
        std::set<Index> inputs;
        std::vector<std::string_view> strings;
        forEachPart(m_story, id, [&](ExprId, const Expression &part) {
            if (inputOf(part) != kNone)
                inputs.insert(inputOf(part));
            else if (part.op == Op::String)
                strings.push_back(m_story.strings[part.subject]);
        });
        const bool isOfLeaves = isLeaf(m_story.expressions[left].op) && isLeaf(m_story.expressions[right].op);
        const bool isTest = inputs.size() == 1 && degreeOf(left) < 2 && degreeOf(right) < 2 &&
                            (strings.empty() || isOfLeaves) && (isOfLeaves || !startsAsString(*inputs.begin()));
        for (const Index input : inputs) {
            Use &use = m_uses[input];
            if (isTest)
                use.tests.push_back(id);
            if (!isOpen(input))
                continue;
            use.strings.insert(strings.begin(), strings.end());
            const auto gapAt = [&](double at) {
                return asNumber(probe(left, input, at).value_or("")).value_or(NAN) -
                       asNumber(probe(right, input, at).value_or("")).value_or(NAN);
            };
            const double gap = gapAt(0);
            if (const double root = gap / (gap - gapAt(1)); std::isfinite(root))
                use.thresholds.insert(std::abs(root - std::round(root)) < kTolerance ? std::round(root) : root);
        }
        return isTest;
    }

    [[nodiscard]] bool startsAsString(Index input) const
    {
        return input < m_unknowns.m_firstQuery && std::holds_alternative<std::string>(m_story.variables[input].initial);
    }

    /// With all other inputs as they are at first. Nothing if it fails.
    std::optional<Value> probe(ExprId id, Index input, Value value)
    {
        Value &place = input < m_unknowns.m_firstQuery ? m_state.variables[input] : m_answer;
        if (input >= m_firstVisits)
            m_state.visits[input - m_firstVisits] = isTrue(value) ? 1 : 0;
        std::swap(place, value);
        const Surroundings surroundings{this};
        Evaluator evaluator(m_story, m_state, surroundings);
        const Value result = evaluator.evaluate(id);
        std::swap(place, value);
        return evaluator.fault() ? std::nullopt : std::optional(result);
    }

    void settle()
    {
        std::map<Index, Pool> pools;
        for (const auto &[root, input] : m_grouped) {
            Pool &pool = pools[groupOf(input)];
            forEachPart(m_story, root, [&](ExprId, const Expression &part) {
                const Value *initial = part.op == Op::Variable ? &m_story.variables[part.subject].initial : nullptr;
                if (part.op == Op::Number && !part.isPercent)
                    pool.numbers.insert(part.number);
                else if (part.op == Op::String)
                    pool.strings.emplace(m_story.strings[part.subject]);
                else if (initial && std::holds_alternative<double>(*initial))
                    pool.numbers.insert(std::get<double>(*initial));
            });
        }
        for (Index input = 0; input < m_firstVisits; ++input) {
            if (isOpen(input))
                m_unknowns.m_values[input] = valuesFor(input, pools[groupOf(input)]);
        }
        for (const Use &use : std::span(m_uses).subspan(m_firstVisits)) {
            const double last = std::max(0.0, use.thresholds.empty() ? 0 : *use.thresholds.rbegin());
            m_unknowns.m_enoughVisits.push_back(use.isFree || last > kLarge ? kNone
                                                                            : static_cast<std::uint32_t>(last) + 1);
        }
    }

    std::vector<Value> valuesFor(Index input, const Pool &pool)
    {
        Use &use = m_uses[input];
        const bool isQuery = input >= m_unknowns.m_firstQuery;
        const Value first = isQuery ? Value(true) : m_story.variables[input].initial;
        const bool isFlag = std::holds_alternative<bool>(first);
        const bool canBeAnything = isQuery || !m_story.variables[input].isDeclared;
        std::vector<Value> values{first};
        if (isFlag)
            values.emplace_back(!isTrue(first));
        if (use.isFree && (startsAsString(input) || canBeAnything))
            use.strings.insert(pool.strings.begin(), pool.strings.end());
        values.insert(values.end(), use.strings.begin(), use.strings.end());
        if (startsAsString(input) || !use.strings.empty())
            values.insert(values.end(), {std::string(), use.strings.empty() ? "?" : *use.strings.rbegin() + '?'});
        if (use.isTestedForTruth && !isFlag && !startsAsString(input))
            use.thresholds.insert(0);
        // A flag that is only compared with `true` and `false` stays a flag.
        if (!isFlag || std::ranges::any_of(use.tests, [&](ExprId test) { return namesNumber(test); }) ||
            (use.isFree && isQuery))
            addAround(use.thresholds, values);

        if (use.isFree && !startsAsString(input) && (!isFlag || isQuery)) {
            const std::size_t most = values.size() + kMostGuesses;
            values.emplace_back(kLarge);
            addAround(pool.numbers, values);
            values.resize(std::min(values.size(), most));
            if (use.isDivisor)
                values.erase(std::remove(values.begin() + 1, values.end(), Value(0.0)), values.end());
        }
        dropAlike(input, values);
        return values;
    }

    [[nodiscard]] bool namesNumber(ExprId test) const
    {
        return anyPart(m_story, test, [](ExprId, const Expression &part) { return part.op == Op::Number; });
    }

    /// Of values that no read can tell apart, keeps the first.
    void dropAlike(Index input, std::vector<Value> &values)
    {
        const Use &use = m_uses[input];
        std::set<std::vector<std::optional<Value>>> seen;
        std::vector<Value> kept;
        for (const Value &value : values) {
            std::vector<std::optional<Value>> outcomes{use.isTestedForTruth && isTrue(value)};
            if (use.isFree || use.tests.size() > kMostTestsToMerge) {
                outcomes.emplace_back(value);
            } else {
                for (const ExprId test : use.tests)
                    outcomes.push_back(probe(test, input, value));
            }
            if (seen.insert(std::move(outcomes)).second)
                kept.push_back(value);
        }
        values = std::move(kept);
    }

    const Story &m_story;
    Unknowns &m_unknowns;
    Index m_firstVisits;
    std::vector<Use> m_uses;
    std::vector<Index> m_group;
    std::vector<std::pair<ExprId, Index>> m_grouped;
    PlayState m_state;
    Value m_answer = true;
};

Unknowns::Unknowns(const Story &story)
    : m_firstQuery(sizeOf(story.variables)),
      m_isGames(story.variables.size()),
      m_values(story.variables.size() + story.queries.size()),
      m_isGuess(story.expressions.size()),
      m_feeds(story.variables.size())
{
    UseSurvey(story, *this).survey();
    std::ranges::sort(m_landmarks);
    m_landmarks.erase(std::unique(m_landmarks.begin(), m_landmarks.end()), m_landmarks.end());
}

void Unknowns::markDependents(std::vector<bool> &variables) const
{
    spread(variables, [&](VariableId variable, auto visit) { std::ranges::for_each(m_feeds[variable], visit); });
}

} // namespace branchline::search
