#pragma once

#include "core/play/session/transcript.h"
#include "core/play/way.h"

#include <set>

namespace branchline {

/// A playtest: the designer's acts, and the transcript that they give. Going back, and following an edit of the
/// story, both play the acts again, so state and dice are always those of an honest run.
class Session
{
public:
    enum class Status : std::uint8_t { NotBegun, Paused, Choosing, Over };
    enum class Pace : std::uint8_t { Line, Choice };
    /// Why it is Paused. After very many steps without a choice it stops by itself, as the loop may have no end.
    enum class Pause : std::uint8_t { Stepped, Breakpoint, VariableChanged, LongRun };

    struct Breakpoints {
        std::set<StepId> steps;
        std::set<std::string, std::less<>> variables;
    };

    struct Option {
        ArmId arm = kNone;
        std::string text;
        /// Empty if it is on offer.
        QString whyHidden;
    };

    /// Plays `acts` as far as they fit, and goes no further than the last of them.
    explicit Session(SnapshotPtr snapshot, const Acts &acts = {});
    /// Plays a Way, and on from its last pick until it comes to `goal`, or to rest.
    Session(SnapshotPtr snapshot, const Way &way, StepId goal);
    Q_DISABLE_COPY_MOVE(Session)
    ~Session() = default;

    // These leave play paused: call run() to go on. Only a choice that was waiting is offered afresh.
    void begin(NodeId node, StepId step = kNone);
    /// Any option of the choice that play is at. A hidden one is forced.
    void pick(ArmId option);
    /// A Set, an Answer, a Seed or Rolls.
    void adjust(const Act::What &what);

    void run(Pace pace, const Breakpoints &breakpoints = {});

    /// To where the last pick or change was made, or one line back. False if there is nowhere to go.
    bool back(Pace pace);
    /// To just after what an entry tells; or, if it tells of an act, to where that was about to be made.
    void backTo(std::size_t entry);
    /// Plays the step of a Rolled entry again, with another result for that roll.
    void forceRoll(std::size_t entry, std::int64_t result);
    /// Goes back to the choice of a Hidden entry, and picks that option.
    void forceHidden(std::size_t entry);
    /// To the beginning of the first conversation, in the state that it began with.
    void restart();

    /// Plays the same way through another version of the story. What no longer fits is kept until the designer
    /// goes another way, so a slip in the text costs nothing once it is mended.
    /// `translated` has the indices of the snapshot's story, and the texts to show. Acts still name the source's.
    void reload(SnapshotPtr snapshot, std::shared_ptr<const Story> translated = {});

    [[nodiscard]] const SnapshotPtr &snapshot() const { return m_snapshot; }
    [[nodiscard]] const Story &story() const { return m_snapshot->story; }
    [[nodiscard]] const PlayState &state() const { return m_player->state(); }
    [[nodiscard]] Status status() const;
    [[nodiscard]] Pause pause() const { return m_pause; }
    /// Why play stopped short of where the acts had led. Empty if it did not.
    [[nodiscard]] const QString &whyLost() const { return m_whyLost; }

    [[nodiscard]] const Acts &acts() const { return m_acts; }
    /// The acts, and then a Wait for where play is now.
    [[nodiscard]] Acts recording() const;
    [[nodiscard]] const std::vector<Entry> &transcript() const { return m_now.transcript; }
    /// All those of the waiting choice, in the order of the text.
    [[nodiscard]] std::vector<Option> options() const;
    /// The step to mark in the text; kNone if there is none.
    [[nodiscard]] StepId currentStep() const;
    /// In order: every step that has run, and every node that was entered.
    [[nodiscard]] const std::vector<StepId> &stepsRun() const { return m_now.steps; }
    [[nodiscard]] const std::vector<NodeId> &path() const { return m_now.path; }

    /// By name: those that no longer have their first value.
    [[nodiscard]] std::map<std::string_view, Value> changedVariables() const;
    [[nodiscard]] std::uint32_t seed() const { return m_now.seed; }
    /// What a query would be told now.
    [[nodiscard]] Value answerTo(const std::string &query) const;
    /// The queries that have been asked or given an answer.
    [[nodiscard]] std::vector<std::string> queries() const;

private:
    /// A game that does nothing but answer queries, by their text.
    class Answerer : public Interpreter
    {
    public:
        explicit Answerer(std::function<Value(const std::string &)> look) : m_look(std::move(look)) {}
        Value answer(const GameCall &query) override { return m_look(query.text); }

    private:
        std::function<Value(const std::string &)> m_look;
    };
    struct Answers {
        std::vector<Value> values{true};
        std::size_t used = 0;
    };
    /// What offering a choice may use up, besides the dice.
    struct Supplies {
        std::map<std::string, Answers> answers;
        std::size_t rollsUsed = 0;
    };
    /// All that playing builds up, besides the player's state.
    struct Played {
        std::vector<Entry> transcript;
        std::vector<StepId> steps;
        std::vector<NodeId> path;
        /// The clock at each of the acts.
        std::vector<Index> actClocks;
        std::vector<std::int64_t> rolls;
        Supplies supplies;
        std::vector<ChoiceEvent::Option> offered;
        std::uint32_t seed = 0;
        bool isOver = false;
    };
    struct BeforeOffer {
        Supplies supplies;
        std::uint32_t dice = 0;
        std::size_t entries = 0;
    };

    // In session.cpp.
    Value answer(const std::string &query);
    std::int64_t roll(const Roll &roll);
    void reset();
    void note(decltype(Entry::what) what);
    void runStep();
    void tell(Event &event);
    void withdrawOffer();
    [[nodiscard]] std::vector<Option> optionsOf(StepId choice, bool wasJustOffered) const;
    [[nodiscard]] Moment now() const { return {sizeOf(m_acts), sizeOf(m_now.steps)}; }
    [[nodiscard]] Act dated(Act::What what) const;
    void record(Act::What what);
    void noteOfAct(decltype(Entry::what) what, StepId step = kNone);
    void apply(const Act::What &what);

    // In session_replay.cpp.
    void rewind(Moment moment);
    void replay(const Acts &acts, Index lastClock);
    void seek(const Act &act, Index lastClock);
    [[nodiscard]] QString perform(const Act &act);
    [[nodiscard]] QString perform(const Act::Pick &wanted);
    void offerIfAtChoice();

    SnapshotPtr m_snapshot;
    std::shared_ptr<const Story> m_translated;
    Answerer m_game{[this](const std::string &query) { return answer(query); }};
    std::optional<Player> m_player;
    Acts m_acts;
    Played m_now;
    BeforeOffer m_beforeOffer;
    Pause m_pause = Pause::Stepped;
    /// The acts that the story no longer allows, and why.
    Acts m_lost;
    QString m_whyLost;
    /// How many steps it took to play all the acts, when that could last be done.
    Index m_clockWhenWhole = 0;
};

/// How many steps a playtest runs without a choice before it pauses to ask.
inline constexpr Index kLongRun = 10'000;

} // namespace branchline
